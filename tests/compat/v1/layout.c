/* What this release's programs were compiled with, on a 64-bit target. Never edit it. */
#include <mien/mien.h>

#define CONSTANT(name, value) _Static_assert((name) == (value), #name)
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)
#define GROWS_FROM(type, size) _Static_assert(sizeof(type) >= (size), #type)
#define MEMBER(type, name, offset, size) \
    _Static_assert(offsetof(type, name) == (offset) && sizeof(((type *)0)->name) == (size), #type "." #name)

CONSTANT(MIEN_VERSION_MAJOR, 1);
CONSTANT(MIEN_NO_NAME, 0);
CONSTANT(MIEN_NO_ACTOR, 0);
CONSTANT(MIEN_ACTION_STATE_BYTES, 128);
CONSTANT(MIEN_NO_PROP, 0);
CONSTANT(MIEN_REST_POSE, -1);
CONSTANT(MIEN_POSE_MAX_LAYERS, 32);
CONSTANT(MIEN_POSE_MAX_SOURCES, 128);
CONSTANT(MIEN_OK, 0);
CONSTANT(MIEN_ERROR_ARGUMENT, 1);
CONSTANT(MIEN_ERROR_MEMORY, 2);
CONSTANT(MIEN_ERROR_FILE, 3);
CONSTANT(MIEN_ERROR_CONTENT, 4);
CONSTANT(MIEN_ERROR_UNSUPPORTED, 5);
CONSTANT(MIEN_ERROR_LIMIT, 6);
CONSTANT(MIEN_ERROR_NOT_FOUND, 7);
CONSTANT(MIEN_ERROR_REFUSED, 8);
CONSTANT(MIEN_MESHOPT_ATTRIBUTES, 0);
CONSTANT(MIEN_MESHOPT_TRIANGLES, 1);
CONSTANT(MIEN_MESHOPT_INDICES, 2);
CONSTANT(MIEN_MESHOPT_NO_FILTER, 0);
CONSTANT(MIEN_MESHOPT_OCTAHEDRAL, 1);
CONSTANT(MIEN_MESHOPT_QUATERNION, 2);
CONSTANT(MIEN_MESHOPT_EXPONENTIAL, 3);
CONSTANT(MIEN_INPUT_BINDINGS, 0);
CONSTANT(MIEN_INPUT_DESKTOP, 1);
CONSTANT(MIEN_INPUT_COMMAND, 0);
CONSTANT(MIEN_INPUT_CONTROL, 1);
CONSTANT(MIEN_INPUT_POINTER, 2);
CONSTANT(MIEN_INPUT_TEXT, 3);
CONSTANT(MIEN_LIST_FEELINGS, 0);
CONSTANT(MIEN_LIST_STIMULI, 1);
CONSTANT(MIEN_LIST_REACTIONS, 2);
CONSTANT(MIEN_LIST_CHANNELS, 3);
CONSTANT(MIEN_LIST_STORY, 4);
CONSTANT(MIEN_LIST_CLIPS, 5);
CONSTANT(MIEN_LIST_LAYERS, 6);
CONSTANT(MIEN_LIST_MORPHS, 7);
CONSTANT(MIEN_LIST_VALUES, 8);
CONSTANT(MIEN_LIST_SPRITES, 9);
CONSTANT(MIEN_LIST_INTERACTIONS, 10);
CONSTANT(MIEN_LIST_ANIMATORS, 11);
CONSTANT(MIEN_LIST_CAMERAS, 12);
CONSTANT(MIEN_EVENT_RANGE, 0);
CONSTANT(MIEN_EVENT_ONCE, 1);
CONSTANT(MIEN_EVENT_PROP, 2);
CONSTANT(MIEN_EVENT_STORY, 3);
CONSTANT(MIEN_EVENT_ACTION, 4);
CONSTANT(MIEN_EVENT_CHECK, 5);
CONSTANT(MIEN_EVENT_SOUND, 6);
CONSTANT(MIEN_EVENT_TRIGGER, 7);
CONSTANT(MIEN_EVENT_WALK, 8);
CONSTANT(MIEN_EDGE_START, 0);
CONSTANT(MIEN_EDGE_END, 1);
CONSTANT(MIEN_EDGE_CANCELLED, 2);
CONSTANT(MIEN_EDGE_HOLD, 3);
CONSTANT(MIEN_EDGE_PASSED, 4);
CONSTANT(MIEN_EDGE_FAILED, 5);
CONSTANT(MIEN_DETAIL_FULL, 0);
CONSTANT(MIEN_DETAIL_NO_ANIMATORS, 1);
CONSTANT(MIEN_DETAIL_THINK_ONLY, 2);
CONSTANT(MIEN_VERDICT_SHOWN, 0);
CONSTANT(MIEN_VERDICT_FAILED, 1);
CONSTANT(MIEN_VERDICT_OUTRANKED, 2);
CONSTANT(MIEN_VERDICT_HINTED, 3);
CONSTANT(MIEN_VERDICT_EXCLUDED, 4);
CONSTANT(MIEN_VERDICT_LIMITED, 5);
CONSTANT(MIEN_VERDICT_HELD, 6);
CONSTANT(MIEN_VIEW_FRONT, 0);
CONSTANT(MIEN_VIEW_THREE_QUARTER, 1);
CONSTANT(MIEN_VIEW_SIDE, 2);
CONSTANT(MIEN_MATERIAL_COLOR, 0);
CONSTANT(MIEN_MATERIAL_EMISSION, 1);
CONSTANT(MIEN_MATERIAL_UV, 2);
CONSTANT(MIEN_MATERIAL_SHADE, 3);
CONSTANT(MIEN_MATERIAL_MATCAP, 4);
CONSTANT(MIEN_MATERIAL_RIM, 5);
CONSTANT(MIEN_MATERIAL_OUTLINE, 6);
CONSTANT(MIEN_MODEL_NODES, 0);
CONSTANT(MIEN_MODEL_SKINS, 1);
CONSTANT(MIEN_MODEL_CLIPS, 2);
CONSTANT(MIEN_MODEL_MORPHS, 3);
CONSTANT(MIEN_MODEL_MESHES, 4);
CONSTANT(MIEN_MODEL_MATERIALS, 5);
CONSTANT(MIEN_MODEL_IMAGES, 6);
CONSTANT(MIEN_WRAP_REPEAT, 0);
CONSTANT(MIEN_WRAP_CLAMP, 1);
CONSTANT(MIEN_WRAP_MIRROR, 2);
CONSTANT(MIEN_ALPHA_OPAQUE, 0);
CONSTANT(MIEN_ALPHA_MASK, 1);
CONSTANT(MIEN_ALPHA_BLEND, 2);
CONSTANT(MIEN_REPEAT_NONE, 0);
CONSTANT(MIEN_REPEAT_LOOP, 1);
CONSTANT(MIEN_REPEAT_PING_PONG, 2);
CONSTANT(MIEN_ACTIVITY_NONE, 0);
CONSTANT(MIEN_ACTIVITY_WALKING, 1);
CONSTANT(MIEN_ACTIVITY_APPROACHING, 2);
CONSTANT(MIEN_ACTIVITY_ENTERING, 3);
CONSTANT(MIEN_ACTIVITY_HOLDING, 4);
CONSTANT(MIEN_ACTIVITY_LEAVING, 5);
CONSTANT(MIEN_RAGDOLL_ANIMATED, 0);
CONSTANT(MIEN_RAGDOLL_HELD, 1);
CONSTANT(MIEN_RAGDOLL_FALLING, 2);
CONSTANT(MIEN_RAGDOLL_ASLEEP, 3);
CONSTANT(MIEN_RAGDOLL_RECOVERING, 4);
CONSTANT(MIEN_DRAW_BONES, 1);
CONSTANT(MIEN_DRAW_SHAPES, 2);
CONSTANT(MIEN_DRAW_CONTACTS, 4);
CONSTANT(MIEN_DRAW_LIMITS, 8);
CONSTANT(MIEN_DRAW_ANIMATORS, 16);
CONSTANT(MIEN_DRAW_SPRINGS, 32);
CONSTANT(MIEN_POSE_OVERRIDE, 0);
CONSTANT(MIEN_POSE_ADDITIVE, 1);
CONSTANT(MIEN_ROPE_DETACHED, 0);
CONSTANT(MIEN_ROPE_ATTACHED, 1);
CONSTANT(MIEN_ROPE_BLOCKED, 2);
CONSTANT(MIEN_ROPE_FLYING, 3);
CONSTANT(MIEN_ROPE_FALLING, 4);
CONSTANT(MIEN_ROPE_RETURNING, 5);
CONSTANT(MIEN_ROPE_EVENT_CAUGHT, 1);
CONSTANT(MIEN_ROPE_EVENT_MISSED, 2);
CONSTANT(MIEN_ROPE_EVENT_RETURNED, 4);
CONSTANT(MIEN_ROPE_EVENT_LOST_HOLD, 8);
CONSTANT(MIEN_ROPE_EVENT_BROKE, 16);
SIZE(mien_result, 4);
SIZE(mien_name, 8);
SIZE(mien_meshopt_mode, 4);
SIZE(mien_meshopt_filter, 4);
SIZE(mien_input_processor, 4);
SIZE(mien_input_kind, 4);
SIZE(mien_actor, 4);
SIZE(mien_list, 4);
SIZE(mien_event_kind, 4);
SIZE(mien_edge, 4);
SIZE(mien_detail, 4);
SIZE(mien_verdict, 4);
SIZE(mien_view, 4);
SIZE(mien_material_property, 4);
SIZE(mien_model_list, 4);
SIZE(mien_wrap, 4);
SIZE(mien_alpha, 4);
SIZE(mien_repeat, 4);
SIZE(mien_prop, 4);
SIZE(mien_activity, 4);
SIZE(mien_ragdoll_state, 4);
SIZE(mien_pose_blend, 4);
SIZE(mien_rope_state, 4);
SIZE(mien_rope_event, 4);

SIZE(mien_error, 1036);
MEMBER(mien_error, code, 0, 4);
MEMBER(mien_error, line, 4, 4);
MEMBER(mien_error, column, 8, 4);
MEMBER(mien_error, file, 12, 512);
MEMBER(mien_error, message, 524, 512);

SIZE(mien_vec3, 12);
MEMBER(mien_vec3, x, 0, 4);
MEMBER(mien_vec3, y, 4, 4);
MEMBER(mien_vec3, z, 8, 4);

SIZE(mien_quat, 16);
MEMBER(mien_quat, x, 0, 4);
MEMBER(mien_quat, y, 4, 4);
MEMBER(mien_quat, z, 8, 4);
MEMBER(mien_quat, w, 12, 4);

SIZE(mien_transform, 40);
MEMBER(mien_transform, translation, 0, 12);
MEMBER(mien_transform, rotation, 12, 16);
MEMBER(mien_transform, scale, 28, 12);

SIZE(mien_matrix, 48);
MEMBER(mien_matrix, m, 0, 48);

SIZE(mien_place, 16);
MEMBER(mien_place, position, 0, 12);
MEMBER(mien_place, yaw, 12, 4);

SIZE(mien_allocator, 24);
MEMBER(mien_allocator, allocate, 0, 8);
MEMBER(mien_allocator, release, 8, 8);
MEMBER(mien_allocator, user, 16, 8);

SIZE(mien_log, 16);
MEMBER(mien_log, warn, 0, 8);
MEMBER(mien_log, user, 8, 8);

SIZE(mien_files, 24);
MEMBER(mien_files, read, 0, 8);
MEMBER(mien_files, release, 8, 8);
MEMBER(mien_files, user, 16, 8);

SIZE(mien_meshopt, 16);
MEMBER(mien_meshopt, decode, 0, 8);
MEMBER(mien_meshopt, user, 8, 8);

GROWS_FROM(mien_load_desc, 136);
MEMBER(mien_load_desc, struct_size, 0, 8);
MEMBER(mien_load_desc, allocator, 8, 24);
MEMBER(mien_load_desc, log, 32, 16);
MEMBER(mien_load_desc, files, 48, 24);
MEMBER(mien_load_desc, meshopt, 72, 16);
MEMBER(mien_load_desc, max_content_bytes, 88, 8);
MEMBER(mien_load_desc, max_model_bytes, 96, 8);
MEMBER(mien_load_desc, max_memory_bytes, 104, 8);
MEMBER(mien_load_desc, max_clip_seconds, 112, 8);
MEMBER(mien_load_desc, max_json_depth, 120, 4);
MEMBER(mien_load_desc, max_extends_depth, 124, 4);
MEMBER(mien_load_desc, max_nodes, 128, 4);
MEMBER(mien_load_desc, keep_meshes, 132, 1);
MEMBER(mien_load_desc, allow_outside_paths, 133, 1);

SIZE(mien_hit, 28);
MEMBER(mien_hit, point, 0, 12);
MEMBER(mien_hit, normal, 12, 12);
MEMBER(mien_hit, fraction, 24, 4);

SIZE(mien_collision, 24);
MEMBER(mien_collision, ray, 0, 8);
MEMBER(mien_collision, sweep, 8, 8);
MEMBER(mien_collision, user, 16, 8);

SIZE(mien_input_event, 40);
MEMBER(mien_input_event, name, 0, 8);
MEMBER(mien_input_event, text, 8, 8);
MEMBER(mien_input_event, kind, 16, 4);
MEMBER(mien_input_event, value, 20, 4);
MEMBER(mien_input_event, x, 24, 4);
MEMBER(mien_input_event, y, 28, 4);
MEMBER(mien_input_event, character, 32, 4);

GROWS_FROM(mien_world_desc, 104);
MEMBER(mien_world_desc, struct_size, 0, 8);
MEMBER(mien_world_desc, allocator, 8, 24);
MEMBER(mien_world_desc, collision, 32, 24);
MEMBER(mien_world_desc, parallel_for, 56, 8);
MEMBER(mien_world_desc, parallel_user, 64, 8);
MEMBER(mien_world_desc, seed, 72, 8);
MEMBER(mien_world_desc, gravity, 80, 12);
MEMBER(mien_world_desc, worker_count, 92, 4);
MEMBER(mien_world_desc, max_events, 96, 4);
MEMBER(mien_world_desc, max_props, 100, 4);

SIZE(mien_event, 48);
MEMBER(mien_event, time, 0, 8);
MEMBER(mien_event, name, 8, 8);
MEMBER(mien_event, text, 16, 8);
MEMBER(mien_event, actor, 24, 4);
MEMBER(mien_event, kind, 28, 4);
MEMBER(mien_event, edge, 32, 4);
MEMBER(mien_event, subject, 36, 4);
MEMBER(mien_event, value, 40, 4);

GROWS_FROM(mien_actor_desc, 40);
MEMBER(mien_actor_desc, struct_size, 0, 8);
MEMBER(mien_actor_desc, name, 8, 8);
MEMBER(mien_actor_desc, place, 16, 16);
MEMBER(mien_actor_desc, scale, 32, 4);

GROWS_FROM(mien_action_call, 32);
MEMBER(mien_action_call, world, 0, 8);
MEMBER(mien_action_call, user, 8, 8);
MEMBER(mien_action_call, state, 16, 8);
MEMBER(mien_action_call, actor, 24, 4);

GROWS_FROM(mien_action_desc, 88);
MEMBER(mien_action_desc, struct_size, 0, 8);
MEMBER(mien_action_desc, name, 8, 8);
MEMBER(mien_action_desc, base, 16, 8);
MEMBER(mien_action_desc, user, 24, 8);
MEMBER(mien_action_desc, start, 32, 8);
MEMBER(mien_action_desc, stop, 40, 8);
MEMBER(mien_action_desc, think, 48, 8);
MEMBER(mien_action_desc, post_think, 56, 8);
MEMBER(mien_action_desc, command, 64, 8);
MEMBER(mien_action_desc, save, 72, 8);
MEMBER(mien_action_desc, load, 80, 8);

GROWS_FROM(mien_animator_status, 16);
MEMBER(mien_animator_status, struct_size, 0, 8);
MEMBER(mien_animator_status, weight, 8, 4);
MEMBER(mien_animator_status, enabled, 12, 1);
MEMBER(mien_animator_status, reached, 13, 1);

SIZE(mien_camera, 32);
MEMBER(mien_camera, position, 0, 12);
MEMBER(mien_camera, rotation, 12, 16);
MEMBER(mien_camera, fov, 28, 4);

SIZE(mien_why, 528);
MEMBER(mien_why, cause, 0, 8);
MEMBER(mien_why, verdict, 8, 4);
MEMBER(mien_why, strength, 12, 4);
MEMBER(mien_why, text, 16, 512);

GROWS_FROM(mien_recorder_desc, 64);
MEMBER(mien_recorder_desc, struct_size, 0, 8);
MEMBER(mien_recorder_desc, allocator, 8, 24);
MEMBER(mien_recorder_desc, parts, 32, 8);
MEMBER(mien_recorder_desc, rest, 40, 8);
MEMBER(mien_recorder_desc, part_count, 48, 4);
MEMBER(mien_recorder_desc, rate, 52, 4);
MEMBER(mien_recorder_desc, max_seconds, 56, 4);

SIZE(mien_material_change, 24);
MEMBER(mien_material_change, material, 0, 4);
MEMBER(mien_material_change, property, 4, 4);
MEMBER(mien_material_change, value, 8, 16);

GROWS_FROM(mien_node, 64);
MEMBER(mien_node, name, 0, 8);
MEMBER(mien_node, rest, 8, 40);
MEMBER(mien_node, parent, 48, 4);
MEMBER(mien_node, mesh, 52, 4);
MEMBER(mien_node, skin, 56, 4);

GROWS_FROM(mien_skin, 32);
MEMBER(mien_skin, name, 0, 8);
MEMBER(mien_skin, joints, 8, 8);
MEMBER(mien_skin, inverse_binds, 16, 8);
MEMBER(mien_skin, count, 24, 4);

SIZE(mien_morph_target, 16);
MEMBER(mien_morph_target, positions, 0, 8);
MEMBER(mien_morph_target, normals, 8, 8);

GROWS_FROM(mien_primitive, 88);
MEMBER(mien_primitive, indices, 0, 8);
MEMBER(mien_primitive, positions, 8, 8);
MEMBER(mien_primitive, normals, 16, 8);
MEMBER(mien_primitive, uvs, 24, 16);
MEMBER(mien_primitive, colors, 40, 8);
MEMBER(mien_primitive, joints, 48, 8);
MEMBER(mien_primitive, weights, 56, 8);
MEMBER(mien_primitive, targets, 64, 8);
MEMBER(mien_primitive, index_count, 72, 4);
MEMBER(mien_primitive, vertex_count, 76, 4);
MEMBER(mien_primitive, material, 80, 4);

GROWS_FROM(mien_mesh, 32);
MEMBER(mien_mesh, name, 0, 8);
MEMBER(mien_mesh, primitives, 8, 8);
MEMBER(mien_mesh, target_names, 16, 8);
MEMBER(mien_mesh, primitive_count, 24, 4);
MEMBER(mien_mesh, target_count, 28, 4);

SIZE(mien_texture, 40);
MEMBER(mien_texture, image, 0, 4);
MEMBER(mien_texture, uv_set, 4, 4);
MEMBER(mien_texture, wrap, 8, 8);
MEMBER(mien_texture, offset, 16, 8);
MEMBER(mien_texture, scale, 24, 8);
MEMBER(mien_texture, rotation, 32, 4);
MEMBER(mien_texture, nearest, 36, 1);

GROWS_FROM(mien_material, 256);
MEMBER(mien_material, name, 0, 8);
MEMBER(mien_material, base_color, 8, 16);
MEMBER(mien_material, emissive, 24, 12);
MEMBER(mien_material, metallic, 36, 4);
MEMBER(mien_material, roughness, 40, 4);
MEMBER(mien_material, alpha_cutoff, 44, 4);
MEMBER(mien_material, alpha, 48, 4);
MEMBER(mien_material, base_color_texture, 52, 40);
MEMBER(mien_material, emissive_texture, 92, 40);
MEMBER(mien_material, metallic_roughness_texture, 132, 40);
MEMBER(mien_material, normal_texture, 172, 40);
MEMBER(mien_material, occlusion_texture, 212, 40);
MEMBER(mien_material, double_sided, 252, 1);
MEMBER(mien_material, unlit, 253, 1);

GROWS_FROM(mien_image, 32);
MEMBER(mien_image, name, 0, 8);
MEMBER(mien_image, mime_type, 8, 8);
MEMBER(mien_image, bytes, 16, 8);
MEMBER(mien_image, size, 24, 8);

GROWS_FROM(mien_play_desc, 40);
MEMBER(mien_play_desc, struct_size, 0, 8);
MEMBER(mien_play_desc, layer, 8, 8);
MEMBER(mien_play_desc, start, 16, 8);
MEMBER(mien_play_desc, speed, 24, 4);
MEMBER(mien_play_desc, fade, 28, 4);
MEMBER(mien_play_desc, repeat, 32, 4);
MEMBER(mien_play_desc, chain, 36, 1);

GROWS_FROM(mien_playback, 40);
MEMBER(mien_playback, struct_size, 0, 8);
MEMBER(mien_playback, clip, 8, 8);
MEMBER(mien_playback, time, 16, 8);
MEMBER(mien_playback, fade, 24, 4);
MEMBER(mien_playback, layer_weight, 28, 4);
MEMBER(mien_playback, finished, 32, 1);
MEMBER(mien_playback, holding, 33, 1);
MEMBER(mien_playback, once, 34, 1);

GROWS_FROM(mien_prop_desc, 88);
MEMBER(mien_prop_desc, struct_size, 0, 8);
MEMBER(mien_prop_desc, name, 8, 8);
MEMBER(mien_prop_desc, interaction, 16, 8);
MEMBER(mien_prop_desc, place, 24, 16);
MEMBER(mien_prop_desc, exit, 40, 16);
MEMBER(mien_prop_desc, trigger_center, 56, 12);
MEMBER(mien_prop_desc, trigger_size, 68, 12);
MEMBER(mien_prop_desc, trigger_radius, 80, 4);
MEMBER(mien_prop_desc, has_exit, 84, 1);

SIZE(mien_box, 40);
MEMBER(mien_box, center, 0, 12);
MEMBER(mien_box, half_size, 12, 12);
MEMBER(mien_box, rotation, 24, 16);

GROWS_FROM(mien_ground_desc, 88);
MEMBER(mien_ground_desc, struct_size, 0, 8);
MEMBER(mien_ground_desc, allocator, 8, 24);
MEMBER(mien_ground_desc, heights, 32, 8);
MEMBER(mien_ground_desc, boxes, 40, 8);
MEMBER(mien_ground_desc, columns, 48, 4);
MEMBER(mien_ground_desc, rows, 52, 4);
MEMBER(mien_ground_desc, box_count, 56, 4);
MEMBER(mien_ground_desc, spacing, 60, 4);
MEMBER(mien_ground_desc, origin, 64, 12);
MEMBER(mien_ground_desc, slope, 76, 4);
MEMBER(mien_ground_desc, floor, 80, 1);
MEMBER(mien_ground_desc, repeat, 81, 1);

GROWS_FROM(mien_debug_draw, 48);
MEMBER(mien_debug_draw, struct_size, 0, 8);
MEMBER(mien_debug_draw, line, 8, 8);
MEMBER(mien_debug_draw, capsule, 16, 8);
MEMBER(mien_debug_draw, box, 24, 8);
MEMBER(mien_debug_draw, user, 32, 8);
MEMBER(mien_debug_draw, show, 40, 4);

SIZE(mien_pose_source, 12);
MEMBER(mien_pose_source, clip, 0, 4);
MEMBER(mien_pose_source, time, 4, 4);
MEMBER(mien_pose_source, weight, 8, 4);

SIZE(mien_pose_layer, 32);
MEMBER(mien_pose_layer, sources, 0, 8);
MEMBER(mien_pose_layer, mask, 8, 8);
MEMBER(mien_pose_layer, source_count, 16, 4);
MEMBER(mien_pose_layer, weight, 20, 4);
MEMBER(mien_pose_layer, blend, 24, 4);

SIZE(mien_rope_vector, 16);
MEMBER(mien_rope_vector, x, 0, 8);
MEMBER(mien_rope_vector, y, 8, 8);

GROWS_FROM(mien_rope_desc, 184);
MEMBER(mien_rope_desc, struct_size, 0, 8);
MEMBER(mien_rope_desc, allocator, 8, 24);
MEMBER(mien_rope_desc, is_solid, 32, 8);
MEMBER(mien_rope_desc, user, 40, 8);
MEMBER(mien_rope_desc, tile_size, 48, 8);
MEMBER(mien_rope_desc, gravity, 56, 16);
MEMBER(mien_rope_desc, stiffness, 72, 8);
MEMBER(mien_rope_desc, damping, 80, 8);
MEMBER(mien_rope_desc, range, 88, 8);
MEMBER(mien_rope_desc, shortest, 96, 8);
MEMBER(mien_rope_desc, hook_speed, 104, 8);
MEMBER(mien_rope_desc, return_speed, 112, 8);
MEMBER(mien_rope_desc, slide_time, 120, 8);
MEMBER(mien_rope_desc, mass, 128, 8);
MEMBER(mien_rope_desc, body_size, 136, 16);
MEMBER(mien_rope_desc, drag, 152, 8);
MEMBER(mien_rope_desc, seed, 160, 8);
MEMBER(mien_rope_desc, max_bends, 168, 4);
MEMBER(mien_rope_desc, search_limit, 172, 4);
MEMBER(mien_rope_desc, hook_falls, 176, 1);

GROWS_FROM(mien_rope_status, 144);
MEMBER(mien_rope_status, struct_size, 0, 8);
MEMBER(mien_rope_status, hook, 8, 16);
MEMBER(mien_rope_status, end, 24, 16);
MEMBER(mien_rope_status, position, 40, 16);
MEMBER(mien_rope_status, velocity, 56, 16);
MEMBER(mien_rope_status, force, 72, 16);
MEMBER(mien_rope_status, hook_force, 88, 16);
MEMBER(mien_rope_status, length, 104, 8);
MEMBER(mien_rope_status, rest_length, 112, 8);
MEMBER(mien_rope_status, tension, 120, 8);
MEMBER(mien_rope_status, state, 128, 4);
MEMBER(mien_rope_status, bend_count, 132, 4);
MEMBER(mien_rope_status, grounded, 136, 1);

SIZE(mien_rope_bend, 32);
MEMBER(mien_rope_bend, at, 0, 16);
MEMBER(mien_rope_bend, tile_x, 16, 4);
MEMBER(mien_rope_bend, tile_y, 20, 4);
MEMBER(mien_rope_bend, sliding, 24, 1);
