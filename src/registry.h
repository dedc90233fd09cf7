/* The only list of features. Each is a folder of src/features, whose feature.c defines its table of hooks. */
#ifndef MN_REGISTRY_H
#define MN_REGISTRY_H

/* X(ID, folder, owner, stream), in the order in which features are read, think and post-think.
 *
 * `owner` says which of an actor's two characters the feature comes from, and so which swap replaces it: the MIND,
 * the BODY, or the HOST for one that no swap touches.
 *
 * `stream` picks the feature's random numbers. Results depend on it, so a stream is never changed or reused: a new
 * feature takes the next free one, wherever it stands in the list. */
#define MN_FEATURES(X) \
    X(ACTION, action, HOST, 0) \
    X(DIRECTOR, director, MIND, 1) \
    X(PARAMETERS, parameters, BODY, 19) \
    X(BRAIN, brain, MIND, 2) \
    X(FACE, face, MIND, 3) \
    X(SOCKETS, sockets, BODY, 14) \
    X(TOUCH, touch, BODY, 15) \
    X(BINDINGS, bindings, BODY, 4) \
    X(PLAYBACK, playback, BODY, 5) \
    X(LOCOMOTION, locomotion, BODY, 10) \
    X(PROPS, props, BODY, 11) \
    X(GRAPHS, graphs, BODY, 18) \
    X(NAVIGATION, navigation, BODY, 12) \
    X(ANIMATORS, animators, BODY, 6) \
    X(POSTURE, posture, BODY, 16) \
    X(TRACKING, tracking, BODY, 27) \
    X(RAGDOLL, ragdoll, BODY, 7) \
    X(CONSTRAINTS, constraints, BODY, 21) \
    X(SPRINGS, springs, BODY, 8) \
    X(CAMERAS, cameras, BODY, 9) \
    X(LIFE, life, MIND, 13) \
    X(TAGS, tags, HOST, 40)

#define MN_FEATURE_ID(id, folder, owner, stream) MN_FEATURE_##id,
typedef enum mn_feature_id { MN_FEATURES(MN_FEATURE_ID) MN_FEATURE_COUNT } mn_feature_id;

/* The host edits a pose just before this feature's post-think. */
#define MN_FIRST_AFTER_HOSTS_EDIT MN_FEATURE_RAGDOLL

/* Sets of features, as a bit for each id. They are constants so that finding a feature's data costs one load. */
enum { MN_OWNER_HOST, MN_OWNER_MIND, MN_OWNER_BODY };
#define MN_BODY_BIT(id, folder, owner, stream) | (unsigned)(MN_OWNER_##owner == MN_OWNER_BODY) << MN_FEATURE_##id
#define MN_HOST_BIT(id, folder, owner, stream) | (unsigned)(MN_OWNER_##owner == MN_OWNER_HOST) << MN_FEATURE_##id
#define MN_BODY_FEATURES (0U MN_FEATURES(MN_BODY_BIT))
#define MN_HOST_FEATURES (0U MN_FEATURES(MN_HOST_BIT))

extern const struct mn_feature *const mn_features[MN_FEATURE_COUNT];
extern const unsigned char mn_feature_streams[MN_FEATURE_COUNT];

#endif
