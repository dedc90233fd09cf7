/* The drop in Jolt, with its default settings, on one thread. */
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <vector>

#include "../drop.h"

namespace {

JPH::Vec3 vector_of(mien_vec3 v) { return {v.x, v.y, v.z}; }
JPH::Quat quat_of(mien_quat q) { return JPH::Quat(q.x, q.y, q.z, q.w).Normalized(); }

/* Jolt's capsules lie along Y, and the scene's along X. */
JPH::Quat y_to_x() { return JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), -JPH::JPH_PI / 2); }

/* The ground's object layer is 0, and each figure has one of its own. */
struct own_figure_or_ground : JPH::ObjectLayerPairFilter {
    bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override { return a == b || a == 0 || b == 0; }
};

/* The system is last, so that it goes before all that it refers to. */
struct jolt_world {
    explicit jolt_world(uint32_t figures) : layers(figures + 1, 2), scratch((8U << 20) + figures * (64U << 10)) {}
    JPH::BroadPhaseLayerInterfaceTable layers;
    JPH::ObjectVsBroadPhaseLayerFilter any_layer;
    own_figure_or_ground pairs;
    JPH::TempAllocatorImpl scratch;
    JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
    std::vector<JPH::Body *> bodies;
    JPH::PhysicsSystem system;
};

void add_ground(jolt_world &jolt, const drop_scene *scene) {
    const float half = DROP_SPACING * (DROP_GRID - 1) / 2;
    JPH::HeightFieldShapeSettings field(scene->heights, JPH::Vec3(-half, 0, -half),
                                        JPH::Vec3(DROP_SPACING, 1, DROP_SPACING), DROP_GRID);
    JPH::BodyCreationSettings ground(field.Create().Get(), JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                     JPH::EMotionType::Static, 0);
    ground.mFriction = DROP_FRICTION;
    jolt.system.GetBodyInterface().CreateAndAddBody(ground, JPH::EActivation::DontActivate);
}

void add_body(jolt_world &jolt, const drop_scene *scene, uint32_t figure, uint32_t index,
              const JPH::GroupFilter *limbs) {
    const drop_body &plan = scene->bodies[index];
    drop_frame frame = drop_frame_mul(scene->starts[figure], plan.rest);
    JPH::BodyCreationSettings body(new JPH::CapsuleShape(plan.half_length, plan.radius), vector_of(frame.position),
                                   quat_of(frame.rotation) * y_to_x(), JPH::EMotionType::Dynamic,
                                   static_cast<JPH::ObjectLayer>(figure + 1));
    body.mCollisionGroup = JPH::CollisionGroup(limbs, figure, index);
    body.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    body.mMassPropertiesOverride.mMass = plan.mass;
    body.mMassPropertiesOverride.mInertia =
        JPH::Mat44::sScale(JPH::Vec3(plan.inertia.y, plan.inertia.x, plan.inertia.z));
    body.mLinearVelocity = JPH::Vec3(0, -scene->speed, 0);
    body.mFriction = DROP_FRICTION;
    body.mLinearDamping = 0;
    body.mAngularDamping = 1.5f;
    body.mAllowSleeping = false;
    /* Continuous collision costs time, so only the fast drop has it. */
    if (scene->speed > 0) body.mMotionQuality = JPH::EMotionQuality::LinearCast;
    jolt.bodies.push_back(jolt.system.GetBodyInterface().CreateBody(body));
    jolt.system.GetBodyInterface().AddBody(jolt.bodies.back()->GetID(), JPH::EActivation::Activate);
}

void add_joint(jolt_world &jolt, const drop_scene *scene, uint32_t figure, uint32_t index) {
    using Axis = JPH::SixDOFConstraintSettings::EAxis;
    const drop_body &plan = scene->bodies[index];
    JPH::Body &child = *jolt.bodies.back(), &parent = *jolt.bodies[figure * DROP_BODIES + plan.parent];
    drop_frame frame = drop_frame_mul(scene->starts[figure], plan.joint);
    JPH::Quat turn = quat_of(frame.rotation);
    if (plan.high[0] == 0) {
        JPH::HingeConstraintSettings hinge;
        hinge.mPoint1 = hinge.mPoint2 = vector_of(frame.position);
        hinge.mHingeAxis1 = hinge.mHingeAxis2 = turn.RotateAxisZ();
        hinge.mNormalAxis1 = hinge.mNormalAxis2 = turn.RotateAxisX();
        hinge.mLimitsMin = plan.low[2];
        hinge.mLimitsMax = plan.high[2];
        jolt.system.AddConstraint(hinge.Create(parent, child));
        return;
    }
    JPH::SixDOFConstraintSettings ball;
    ball.mPosition1 = ball.mPosition2 = vector_of(frame.position);
    ball.mAxisX1 = ball.mAxisX2 = turn.RotateAxisX();
    ball.mAxisY1 = ball.mAxisY2 = turn.RotateAxisY();
    ball.mSwingType = JPH::ESwingType::Pyramid;
    for (int axis = 0; axis < 3; axis++) {
        ball.MakeFixedAxis(static_cast<Axis>(Axis::TranslationX + axis));
        ball.SetLimitedAxis(static_cast<Axis>(Axis::RotationX + axis), plan.low[axis], plan.high[axis]);
    }
    jolt.system.AddConstraint(ball.Create(parent, child));
}

void *create(const drop_scene *scene) {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
    auto *jolt = new jolt_world(scene->count);
    for (uint32_t layer = 0; layer <= scene->count; layer++)
        jolt->layers.MapObjectToBroadPhaseLayer(static_cast<JPH::ObjectLayer>(layer), JPH::BroadPhaseLayer(layer > 0));
    const uint32_t bodies = scene->count * DROP_BODIES + 1;
    jolt->system.Init(bodies, 0, 8 * bodies, 4 * bodies, jolt->layers, jolt->any_layer, jolt->pairs);
    JPH::Ref<JPH::GroupFilterTable> limbs = new JPH::GroupFilterTable(DROP_BODIES);
    for (uint32_t first = 0; first < DROP_BODIES; first++)
        for (uint32_t second = first + 1; second < DROP_BODIES; second++)
            if (!(scene->bodies[first].meets >> second & 1)) limbs->DisableCollision(first, second);
    add_ground(*jolt, scene);
    for (uint32_t figure = 0; figure < scene->count; figure++) {
        for (uint32_t body = 0; body < DROP_BODIES; body++) {
            add_body(*jolt, scene, figure, body, limbs);
            if (body) add_joint(*jolt, scene, figure, body);
        }
    }
    jolt->system.OptimizeBroadPhase();
    return jolt;
}

void step(void *data) {
    auto *jolt = static_cast<jolt_world *>(data);
    jolt->system.Update(DROP_STEP, 1, &jolt->scratch, &jolt->jobs);
}

drop_frame body_frame(const void *data, uint32_t figure, uint32_t body) {
    const JPH::Body &found = *static_cast<const jolt_world *>(data)->bodies[figure * DROP_BODIES + body];
    JPH::RVec3 p = found.GetCenterOfMassPosition();
    JPH::Quat q = found.GetRotation() * y_to_x().Conjugated();
    return {{p.GetX(), p.GetY(), p.GetZ()}, {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}};
}

void destroy(void *data) {
    delete static_cast<jolt_world *>(data);
    JPH::UnregisterTypes();
    delete JPH::Factory::sInstance;
    JPH::Factory::sInstance = nullptr;
}

} // namespace

const drop_engine drop_jolt = {"jolt", create, step, body_frame, destroy};
