/* The drop in ODE, with its quick stepper at its default 20 iterations. */
#include <ode/ode.h>
#include <stdlib.h>

#include "../drop.h"
#include "base/vector.h"
#include "core/scene.h"

typedef struct ode_figure {
    dBodyID bodies[DROP_BODIES];
    dGeomID shapes[DROP_BODIES];
} ode_figure;

typedef struct ode_world {
    const drop_scene *scene;
    dWorldID world;
    dJointGroupID contacts;
    dHeightfieldDataID heights;
    dGeomID ground;
    ode_figure figures[];
} ode_world;

static void add_body(ode_world *ode, ode_figure *figure, uint32_t index, drop_frame start) {
    const drop_body *plan = &ode->scene->bodies[index];
    drop_frame at = drop_frame_mul(start, plan->rest);
    dBodyID body = figure->bodies[index] = dBodyCreate(ode->world);
    dMass mass;
    dMassSetParameters(&mass, plan->mass, 0, 0, 0, plan->inertia.x, plan->inertia.y, plan->inertia.z, 0, 0, 0);
    dBodySetMass(body, &mass);
    dBodySetGyroscopicMode(body, 0);
    dBodySetPosition(body, at.position.x, at.position.y, at.position.z);
    dBodySetQuaternion(body, (dQuaternion){at.rotation.w, at.rotation.x, at.rotation.y, at.rotation.z});
    dBodySetLinearVel(body, 0, -ode->scene->speed, 0);
    dGeomID shape = figure->shapes[index] = dCreateCapsule(NULL, plan->radius, 2 * plan->half_length);
    dGeomSetBody(shape, body);
    dQuaternion z_to_x;
    dQFromAxisAndAngle(z_to_x, 0, 1, 0, MN_PI / 2);
    dGeomSetOffsetQuaternion(shape, z_to_x);
}

static void add_joint(ode_world *ode, ode_figure *figure, uint32_t index, drop_frame start) {
    const drop_body *plan = &ode->scene->bodies[index];
    drop_frame at = drop_frame_mul(start, plan->joint);
    mien_vec3 x = mn_rotate(at.rotation, mn_vec3(1, 0, 0)), z = mn_rotate(at.rotation, mn_vec3(0, 0, 1));
    bool hinge = plan->high[0] == 0;
    dJointID joint = hinge ? dJointCreateHinge(ode->world, NULL) : dJointCreateBall(ode->world, NULL);
    dJointAttach(joint, figure->bodies[index], figure->bodies[plan->parent]);
    if (hinge) {
        dJointSetHingeAnchor(joint, at.position.x, at.position.y, at.position.z);
        dJointSetHingeAxis(joint, z.x, z.y, z.z);
        dJointSetHingeParam(joint, dParamLoStop, plan->low[2]);
        dJointSetHingeParam(joint, dParamHiStop, plan->high[2]);
        return;
    }
    dJointSetBallAnchor(joint, at.position.x, at.position.y, at.position.z);
    dJointID limits = dJointCreateAMotor(ode->world, NULL);
    dJointAttach(limits, figure->bodies[index], figure->bodies[plan->parent]);
    dJointSetAMotorMode(limits, dAMotorEuler);
    dJointSetAMotorAxis(limits, 0, 1, x.x, x.y, x.z);
    dJointSetAMotorAxis(limits, 2, 2, z.x, z.y, z.z);
    for (int axis = 0; axis < 3; axis++) {
        dJointSetAMotorParam(limits, dParamLoStop + axis * dParamGroup, plan->low[axis]);
        dJointSetAMotorParam(limits, dParamHiStop + axis * dParamGroup, plan->high[axis]);
    }
}

static void *create(const drop_scene *scene) {
    ode_world *ode = calloc(1, sizeof *ode + scene->count * sizeof(ode_figure));
    if (!ode) return NULL;
    dInitODE2(0);
    dAllocateODEDataForThread((unsigned)dAllocateMaskAll);
    ode->scene = scene;
    ode->world = dWorldCreate();
    dWorldSetGravity(ode->world, 0, -9.81, 0);
    dWorldSetAngularDamping(ode->world, 0.025);
    dWorldSetContactSurfaceLayer(ode->world, 0.001);
    dWorldSetContactMaxCorrectingVel(ode->world, 2);
    ode->contacts = dJointGroupCreate(0);
    ode->heights = dGeomHeightfieldDataCreate();
    const dReal across = (DROP_GRID - 1) * DROP_SPACING;
    dGeomHeightfieldDataBuildSingle(ode->heights, scene->heights, 0, across, across, DROP_GRID, DROP_GRID, 1, 0, 1, 0);
    ode->ground = dCreateHeightfield(NULL, ode->heights, 0);
    for (uint32_t i = 0; i < scene->count; i++) {
        for (uint32_t body = 0; body < DROP_BODIES; body++) {
            add_body(ode, &ode->figures[i], body, scene->starts[i]);
            if (body) add_joint(ode, &ode->figures[i], body, scene->starts[i]);
        }
    }
    return ode;
}

static void collide(ode_world *ode, dGeomID a, dGeomID b) {
    dContact contacts[2];
    int count = dCollide(a, b, (int)MN_COUNT(contacts), &contacts[0].geom, sizeof *contacts);
    for (int i = 0; i < count; i++) {
        contacts[i].surface = (dSurfaceParameters){.mode = dContactApprox1, .mu = DROP_FRICTION};
        dJointAttach(dJointCreateContact(ode->world, ode->contacts, &contacts[i]), dGeomGetBody(a), dGeomGetBody(b));
    }
}

/* The pairs are known, so ODE is spared a broad phase. */
static void collide_figure(ode_world *ode, const ode_figure *figure) {
    dReal bounds[DROP_BODIES][6];
    for (uint32_t a = 0; a < DROP_BODIES; a++) dGeomGetAABB(figure->shapes[a], bounds[a]);
    for (uint32_t a = 0; a < DROP_BODIES; a++) {
        collide(ode, figure->shapes[a], ode->ground);
        for (uint32_t b = a + 1; b < DROP_BODIES; b++) {
            bool near = ode->scene->bodies[a].meets >> b & 1;
            for (int i = 0; near && i < 6; i += 2)
                near = bounds[a][i] < bounds[b][i + 1] && bounds[b][i] < bounds[a][i + 1];
            if (near) collide(ode, figure->shapes[a], figure->shapes[b]);
        }
    }
}

static void step(void *data) {
    ode_world *ode = data;
    for (uint32_t i = 0; i < ode->scene->count; i++) collide_figure(ode, &ode->figures[i]);
    dWorldQuickStep(ode->world, DROP_STEP);
    dJointGroupEmpty(ode->contacts);
}

static drop_frame body_frame(const void *data, uint32_t figure, uint32_t body) {
    dBodyID id = ((const ode_world *)data)->figures[figure].bodies[body];
    const dReal *p = dBodyGetPosition(id), *q = dBodyGetQuaternion(id);
    return (drop_frame){{(float)p[0], (float)p[1], (float)p[2]}, {(float)q[1], (float)q[2], (float)q[3], (float)q[0]}};
}

static void destroy(void *data) {
    ode_world *ode = data;
    for (uint32_t i = 0; i < ode->scene->count * DROP_BODIES; i++)
        dGeomDestroy(ode->figures[i / DROP_BODIES].shapes[i % DROP_BODIES]);
    dGeomDestroy(ode->ground);
    dGeomHeightfieldDataDestroy(ode->heights);
    dJointGroupDestroy(ode->contacts);
    dWorldDestroy(ode->world);
    dCloseODE();
    free(ode);
}

const drop_engine drop_ode = {"ode", create, step, body_frame, destroy};
