/* The drop in Bullet, with its default solver at its default 10 iterations. */
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "../drop.h"

namespace {

btTransform transform_of(drop_frame frame) {
    return btTransform(btQuaternion(frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w),
                       btVector3(frame.position.x, frame.position.y, frame.position.z));
}

/* A body's user index counts through all figures; the ground's is -1. */
struct pair_filter : btOverlapFilterCallback {
    const drop_scene *scene = nullptr;

    bool needBroadphaseCollision(btBroadphaseProxy *a, btBroadphaseProxy *b) const override {
        int one = static_cast<btCollisionObject *>(a->m_clientObject)->getUserIndex();
        int other = static_cast<btCollisionObject *>(b->m_clientObject)->getUserIndex();
        int first = std::min(one, other), second = std::max(one, other);
        if (first < 0) return true;
        return first / DROP_BODIES == second / DROP_BODIES &&
               (scene->bodies[first % DROP_BODIES].meets >> (second % DROP_BODIES) & 1) != 0;
    }
};

/* The world is last, so that it goes before all that it refers to. */
struct bullet_world {
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    std::vector<std::unique_ptr<btTypedConstraint>> joints;
    btCollisionObject ground;
    pair_filter filter;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

void add_body(bullet_world &bullet, const drop_scene *scene, uint32_t index, drop_frame start) {
    const drop_body &plan = scene->bodies[index];
    auto body = std::make_unique<btRigidBody>(plan.mass, nullptr, bullet.shapes[index].get(),
                                              btVector3(plan.inertia.x, plan.inertia.y, plan.inertia.z));
    body->setCenterOfMassTransform(transform_of(drop_frame_mul(start, plan.rest)));
    body->setLinearVelocity(btVector3(0, -scene->speed, 0));
    body->setFriction(btSqrt(DROP_FRICTION)); /* Bullet multiplies the two sides'. */
    body->setDamping(0, 0.78f);
    body->setFlags(0); /* No gyroscopic term, as in the others. */
    body->setActivationState(DISABLE_DEACTIVATION);
    body->setUserIndex(static_cast<int>(bullet.bodies.size()));
    if (scene->speed > 0) { /* Continuous collision costs time, so only the fast drop has it. */
        body->setCcdMotionThreshold(plan.radius);
        body->setCcdSweptSphereRadius(plan.radius * 0.8f);
    }
    bullet.world.addRigidBody(body.get());
    bullet.bodies.push_back(std::move(body));
}

/* Hinges too are of this kind: btHingeConstraint was no faster, and kept its limits worse. */
void add_joint(bullet_world &bullet, const drop_scene *scene, uint32_t index) {
    const drop_body &plan = scene->bodies[index];
    btRigidBody &child = *bullet.bodies.back();
    btRigidBody &parent = *bullet.bodies[bullet.bodies.size() - 1 - index + plan.parent];
    btTransform in_child = transform_of(plan.rest).inverseTimes(transform_of(plan.joint));
    btTransform in_parent = transform_of(scene->bodies[plan.parent].rest).inverseTimes(transform_of(plan.joint));
    auto joint = std::make_unique<btGeneric6DofSpring2Constraint>(child, parent, in_child, in_parent);
    joint->setAngularLowerLimit(btVector3(plan.low[0], plan.low[1], plan.low[2]));
    joint->setAngularUpperLimit(btVector3(plan.high[0], plan.high[1], plan.high[2]));
    bullet.joints.push_back(std::move(joint));
    bullet.world.addConstraint(bullet.joints.back().get());
}

void *create(const drop_scene *scene) {
    auto *bullet = new bullet_world;
    bullet->filter.scene = scene;
    bullet->world.getPairCache()->setOverlapFilterCallback(&bullet->filter);
    bullet->world.setGravity(btVector3(0, -9.81f, 0));
    for (const drop_body &plan : scene->bodies)
        bullet->shapes.push_back(std::make_unique<btCapsuleShapeX>(plan.radius, 2 * plan.half_length));
    bullet->shapes.push_back(
        std::make_unique<btHeightfieldTerrainShape>(DROP_GRID, DROP_GRID, scene->heights, -16.0f, 16.0f, 1, true));
    bullet->shapes.back()->setLocalScaling(btVector3(DROP_SPACING, 1, DROP_SPACING));
    bullet->ground.setCollisionShape(bullet->shapes.back().get());
    bullet->ground.setFriction(btSqrt(DROP_FRICTION));
    bullet->world.addCollisionObject(&bullet->ground);
    for (uint32_t i = 0; i < scene->count; i++) {
        for (uint32_t body = 0; body < DROP_BODIES; body++) {
            add_body(*bullet, scene, body, scene->starts[i]);
            if (body) add_joint(*bullet, scene, body);
        }
    }
    return bullet;
}

void step(void *data) { static_cast<bullet_world *>(data)->world.stepSimulation(DROP_STEP, 0); }

drop_frame body_frame(const void *data, uint32_t figure, uint32_t body) {
    const btRigidBody &found = *static_cast<const bullet_world *>(data)->bodies[figure * DROP_BODIES + body];
    const btVector3 &p = found.getCenterOfMassPosition();
    btQuaternion q = found.getOrientation();
    return {{p.x(), p.y(), p.z()}, {q.x(), q.y(), q.z(), q.w()}};
}

void destroy(void *data) { delete static_cast<bullet_world *>(data); }

} // namespace

const drop_engine drop_bullet = {"bullet", create, step, body_frame, destroy};
