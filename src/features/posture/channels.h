/* The channels of the abstract body. A mind drives them through a mixer named "body", and gestures key them. */
#ifndef MN_POSTURE_CHANNELS_H
#define MN_POSTURE_CHANNELS_H

/* X(ID, name, sign in a mirror, meaning at 1). These shape the body. */
#define MN_BODY_SHAPES(X) \
    X(SLUMP, "slump", 1, "Rounds the back; at -1 it lifts the chest.") \
    X(LEAN, "lean", 1, "Bends forward from the hips.") \
    X(TWIST, "twist", -1, "Turns the trunk to the left.") \
    X(TILT, "tilt", -1, "Bends the trunk to the left.") \
    X(ADVANCE, "advance", 1, "Carries the weight forward; at -1 it shrinks back.") \
    X(WEIGHT, "weight", -1, "Stands on the left leg.") \
    X(CROUCH, "crouch", 1, "Bends the knees.") \
    X(HEAD, "head", 1, "Lifts the chin.") \
    X(HEAD_TURN, "head_turn", -1, "Turns the head to the left.") \
    X(HEAD_TILT, "head_tilt", -1, "Tips the head to the left.") \
    X(NECK, "neck", 1, "Thrusts the head forward; at -1 it draws it back.") \
    X(SHOULDERS, "shoulders", 1, "Raises the shoulders.") \
    X(OPENNESS, "openness", 1, "Takes the shoulders back and the arms out.") \
    X(ELBOWS, "elbows", 1, "Bends the elbows.") \
    X(GRIP, "grip", 1, "Clenches the fists; at -1 the hands are slack.") \
    X(WINGS, "wings", 1, "Lifts the wings.") \
    X(PAW, "paw", 1, "Lifts a forefoot.") \
    X(SIT, "sit", 1, "Lowers a four-legged body's haunches; at -1 it lowers its chest, as in play.") \
    X(HAND_X, "hand_x", 1, "Moves placed hands outward, by a quarter of an arm.") \
    X(HAND_Y, "hand_y", 1, "Moves placed hands up.") \
    X(HAND_Z, "hand_z", 1, "Moves placed hands forward.")

/* These set the manner in which it moves. */
#define MN_BODY_MANNERS(X) \
    X(TENSION, "tension", 1, "Trembles.") \
    X(ENERGY, "energy", 1, "Moves sharply and fidgets often; at -1 it is sluggish.") \
    X(BREATH, "breath", 1, "Pants; at -1 it breathes slowly and deeply.") \
    X(SWAY, "sway", 1, "Rocks slowly from side to side.") \
    X(BOB, "bob", 1, "Bobs up and down, as in laughing or sobbing.") \
    X(GLANCE, "glance", 1, "Looks about often and widely; at -1 it stares.") \
    X(WRING, "wring", 1, "Works its placed hands.") \
    X(STILL, "still", 1, "Stops all but its breath, as in sleep.") \
    X(PACE, "pace", 1, "Doubles the speed that it picks for itself; -1 halves it.") \
    X(STRIDE, "stride", 1, "Doubles the length of its steps; -1 halves it.") \
    X(SWING, "swing", 1, "Doubles the swing of its arms and shoulders.") \
    X(BOUNCE, "bounce", 1, "Bounces as it walks; at -1 it glides.")

#define MN_BODY_CHANNEL_ID(id, name, mirror, doc) MN_BODY_##id,
enum {
    MN_BODY_SHAPES(MN_BODY_CHANNEL_ID) MN_BODY_MANNERS(MN_BODY_CHANNEL_ID) MN_BODY_CHANNELS,
    MN_BODY_SHAPE_COUNT = MN_BODY_TENSION,
    /* The lengths of arrays of them: whole blocks of four, which compilers work on at once. */
    MN_BODY_ROOM = (MN_BODY_CHANNELS + 3) / 4 * 4,
    MN_BODY_SHAPE_ROOM = (MN_BODY_SHAPE_COUNT + 3) / 4 * 4
};

extern const char *const mn_body_channel_names[MN_BODY_CHANNELS];

#endif
