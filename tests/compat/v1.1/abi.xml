<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libmien.so.1'>
  <elf-function-symbols>
    <elf-symbol name='mien_action_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_action_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_activity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_aim_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_animator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_body' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_bone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_cancel_once' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_candidate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_carried' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_carry' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_command' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_command_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_doing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_drop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_enable_animator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_event_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_expression' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_face' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_face_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_failure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_fall' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_gesture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_gesturing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_get_up' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_graph_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_grounded' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_has_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_hold_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_hold_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_jump' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_leave' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_lie' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_liking' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_locals' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_look' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_material_changes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_matrices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_mind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_mood' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_morph' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_once' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_parameter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_playback' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_push' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_ragdoll_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_recover' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_region' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_release_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_release_loop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_release_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_reset_springs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_root_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_route' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_seek' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_animator_rotation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_animator_target' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_animator_weight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_blend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_brain_interval' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_detail' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_expression' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_expressiveness' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_feelings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_layer_weight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_liking' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_mood' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_muscles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_parameter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_play_speed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_root_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_story' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_velocity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_visitor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_settle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_skin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_skin_offset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_snapshot' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_snapshot_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_socket' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_speak' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_speak_audio' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_speak_samples' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_sprite' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_stimulate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_story' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_swap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_teleport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_tell' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_touch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_track_face' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_use' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_velocity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_view_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_walk_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_warp' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_warp_error' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_why' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_animator_status_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_candidate_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_add_clips' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_changed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_clip_length' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_model' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_model_with_clips' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_sound_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_inverse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_debug_draw_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_detail_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_failure_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_ground_collision' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_ground_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_ground_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_ground_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_ik_solve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_current' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_events_lost' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_feed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_feed_pointer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_feed_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_poll' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_release_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_route' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_switch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_input_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_load_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_mask_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_mask_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_clip_times' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_find_node' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_image' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_mesh' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_node' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_model_skin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_name_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_play_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_playback_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_compose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_mix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_root_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_sample' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_scratch_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_skin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_has_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_set_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_set_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_throw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_user' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_duration' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_recorder_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_result_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_attach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_fire' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_get_bend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_get_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_load_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_move_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_move_hook' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_push' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_reel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_release_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_set_rest_length' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_set_velocity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_snapshot' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_snapshot_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_take_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_tile_changed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_actor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_actor_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_changed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_duration' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_reload' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_scene_world' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_append' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_cut' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_duration' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_speech_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_stats_curve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_stats_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_stats_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_stats_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_stats_pick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_stats_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_tracked_shape_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_add_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_events_lost' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_load_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_move_floor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_origin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_pick_details' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_post_think' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_release_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_replace' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_reroute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_set_wind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_shift_origin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_simulation_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_skin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_snapshot' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_snapshot_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_think' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_time' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_timings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='mien.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='type-id-1'/>
    <type-decl name='char' size-in-bits='8' id='type-id-2'/>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='4096' id='type-id-3'>
      <subrange length='512' type-id='type-id-4' id='type-id-5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='640' id='type-id-7'>
      <subrange length='10' type-id='type-id-4' id='type-id-8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='8832' id='type-id-9'>
      <subrange length='138' type-id='type-id-4' id='type-id-10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='2112' id='type-id-11'>
      <subrange length='33' type-id='type-id-4' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='256' id='type-id-13'>
      <subrange length='4' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='3328' id='type-id-15'>
      <subrange length='52' type-id='type-id-4' id='type-id-16'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='320' id='type-id-17'>
      <subrange length='5' type-id='type-id-4' id='type-id-18'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='384' id='type-id-19'>
      <subrange length='6' type-id='type-id-4' id='type-id-20'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='448' id='type-id-21'>
      <subrange length='7' type-id='type-id-4' id='type-id-22'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='512' id='type-id-23'>
      <subrange length='8' type-id='type-id-4' id='type-id-24'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='infinite' id='type-id-25'>
      <subrange length='infinite' id='type-id-26'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-27' size-in-bits='128' id='type-id-28'>
      <subrange length='2' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-30' size-in-bits='128' id='type-id-31'>
      <subrange length='8' type-id='type-id-4' id='type-id-24'/>
      <subrange length='2' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-32' size-in-bits='1408' id='type-id-33'>
      <subrange length='22' type-id='type-id-4' id='type-id-34'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-35' id='type-id-36'>
      <subrange length='23' type-id='type-id-4' id='type-id-37'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-38' id='type-id-39'>
      <subrange length='14' type-id='type-id-4' id='type-id-40'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-38' size-in-bits='infinite' id='type-id-41'>
      <subrange length='infinite' id='type-id-26'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-43'>
      <subrange length='10' type-id='type-id-4' id='type-id-8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-44'>
      <subrange length='2' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-45'>
      <subrange length='3' type-id='type-id-4' id='type-id-46'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-47'>
      <subrange length='4' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-48'>
      <subrange length='5' type-id='type-id-4' id='type-id-18'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-49'>
      <subrange length='6' type-id='type-id-4' id='type-id-20'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' id='type-id-50'>
      <subrange length='9' type-id='type-id-4' id='type-id-51'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-42' size-in-bits='infinite' id='type-id-52'>
      <subrange length='infinite' id='type-id-26'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-53' size-in-bits='176' id='type-id-54'>
      <subrange length='22' type-id='type-id-4' id='type-id-34'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-55'/>
    <enum-decl name='mien_activity' id='type-id-56'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_ACTIVITY_NONE' value='0'/>
      <enumerator name='MIEN_ACTIVITY_WALKING' value='1'/>
      <enumerator name='MIEN_ACTIVITY_APPROACHING' value='2'/>
      <enumerator name='MIEN_ACTIVITY_ENTERING' value='3'/>
      <enumerator name='MIEN_ACTIVITY_HOLDING' value='4'/>
      <enumerator name='MIEN_ACTIVITY_LEAVING' value='5'/>
    </enum-decl>
    <enum-decl name='mien_alpha' id='type-id-58'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_ALPHA_OPAQUE' value='0'/>
      <enumerator name='MIEN_ALPHA_MASK' value='1'/>
      <enumerator name='MIEN_ALPHA_BLEND' value='2'/>
    </enum-decl>
    <enum-decl name='mien_alphabet' id='type-id-59'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_ALPHABET_RHUBARB' value='0'/>
      <enumerator name='MIEN_ALPHABET_OCULUS' value='1'/>
      <enumerator name='MIEN_ALPHABET_AZURE' value='2'/>
      <enumerator name='MIEN_ALPHABET_POLLY' value='3'/>
      <enumerator name='MIEN_ALPHABET_ARPABET' value='4'/>
      <enumerator name='MIEN_ALPHABET_IPA' value='5'/>
      <enumerator name='MIEN_ALPHABET_ENGLISH' value='6'/>
    </enum-decl>
    <enum-decl name='mien_detail' id='type-id-60'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_DETAIL_FULL' value='0'/>
      <enumerator name='MIEN_DETAIL_NO_ANIMATORS' value='1'/>
      <enumerator name='MIEN_DETAIL_THINK_ONLY' value='2'/>
      <enumerator name='MIEN_DETAIL_FEWER_BONES' value='3'/>
    </enum-decl>
    <enum-decl name='mien_edge' id='type-id-61'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_EDGE_START' value='0'/>
      <enumerator name='MIEN_EDGE_END' value='1'/>
      <enumerator name='MIEN_EDGE_CANCELLED' value='2'/>
      <enumerator name='MIEN_EDGE_HOLD' value='3'/>
      <enumerator name='MIEN_EDGE_PASSED' value='4'/>
      <enumerator name='MIEN_EDGE_FAILED' value='5'/>
    </enum-decl>
    <enum-decl name='mien_event_kind' id='type-id-62'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_EVENT_RANGE' value='0'/>
      <enumerator name='MIEN_EVENT_ONCE' value='1'/>
      <enumerator name='MIEN_EVENT_PROP' value='2'/>
      <enumerator name='MIEN_EVENT_STORY' value='3'/>
      <enumerator name='MIEN_EVENT_ACTION' value='4'/>
      <enumerator name='MIEN_EVENT_CHECK' value='5'/>
      <enumerator name='MIEN_EVENT_SOUND' value='6'/>
      <enumerator name='MIEN_EVENT_TRIGGER' value='7'/>
      <enumerator name='MIEN_EVENT_WALK' value='8'/>
      <enumerator name='MIEN_EVENT_ACTIVITY' value='9'/>
      <enumerator name='MIEN_EVENT_REFLEX' value='10'/>
      <enumerator name='MIEN_EVENT_STATE' value='11'/>
      <enumerator name='MIEN_EVENT_GESTURE' value='12'/>
      <enumerator name='MIEN_EVENT_CARRY' value='13'/>
      <enumerator name='MIEN_EVENT_AIR' value='14'/>
    </enum-decl>
    <enum-decl name='mien_failure' id='type-id-63'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_FAILURE_NONE' value='0'/>
      <enumerator name='MIEN_FAILURE_NO_ROUTE' value='1'/>
      <enumerator name='MIEN_FAILURE_BLOCKED' value='2'/>
      <enumerator name='MIEN_FAILURE_PAST_LIMIT' value='3'/>
      <enumerator name='MIEN_FAILURE_TARGET_GONE' value='4'/>
      <enumerator name='MIEN_FAILURE_TARGET_BUSY' value='5'/>
      <enumerator name='MIEN_FAILURE_ACTOR_BUSY' value='6'/>
      <enumerator name='MIEN_FAILURE_UNABLE' value='7'/>
      <enumerator name='MIEN_FAILURE_TOO_FAR' value='8'/>
    </enum-decl>
    <enum-decl name='mien_input_kind' id='type-id-64'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_INPUT_COMMAND' value='0'/>
      <enumerator name='MIEN_INPUT_CONTROL' value='1'/>
      <enumerator name='MIEN_INPUT_POINTER' value='2'/>
      <enumerator name='MIEN_INPUT_TEXT' value='3'/>
    </enum-decl>
    <enum-decl name='mien_input_processor' id='type-id-65'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_INPUT_BINDINGS' value='0'/>
      <enumerator name='MIEN_INPUT_DESKTOP' value='1'/>
    </enum-decl>
    <enum-decl name='mien_keys' id='type-id-66'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_KEYS_LINEAR' value='0'/>
      <enumerator name='MIEN_KEYS_STEP' value='1'/>
      <enumerator name='MIEN_KEYS_CUBIC' value='2'/>
    </enum-decl>
    <enum-decl name='mien_lie' id='type-id-67'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_LIE_NONE' value='0'/>
      <enumerator name='MIEN_LIE_FACE_UP' value='1'/>
      <enumerator name='MIEN_LIE_FACE_DOWN' value='2'/>
    </enum-decl>
    <enum-decl name='mien_list' id='type-id-68'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_LIST_FEELINGS' value='0'/>
      <enumerator name='MIEN_LIST_STIMULI' value='1'/>
      <enumerator name='MIEN_LIST_REACTIONS' value='2'/>
      <enumerator name='MIEN_LIST_CHANNELS' value='3'/>
      <enumerator name='MIEN_LIST_STORY' value='4'/>
      <enumerator name='MIEN_LIST_CLIPS' value='5'/>
      <enumerator name='MIEN_LIST_LAYERS' value='6'/>
      <enumerator name='MIEN_LIST_MORPHS' value='7'/>
      <enumerator name='MIEN_LIST_VALUES' value='8'/>
      <enumerator name='MIEN_LIST_SPRITES' value='9'/>
      <enumerator name='MIEN_LIST_INTERACTIONS' value='10'/>
      <enumerator name='MIEN_LIST_ANIMATORS' value='11'/>
      <enumerator name='MIEN_LIST_CAMERAS' value='12'/>
      <enumerator name='MIEN_LIST_SOCKETS' value='13'/>
      <enumerator name='MIEN_LIST_PARAMETERS' value='14'/>
      <enumerator name='MIEN_LIST_STATES' value='15'/>
      <enumerator name='MIEN_LIST_GESTURES' value='16'/>
      <enumerator name='MIEN_LIST_ACTIVITIES' value='17'/>
      <enumerator name='MIEN_LIST_REGIONS' value='18'/>
      <enumerator name='MIEN_LIST_EXPRESSIONS' value='19'/>
    </enum-decl>
    <enum-decl name='mien_meshopt_filter' id='type-id-69'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_MESHOPT_NO_FILTER' value='0'/>
      <enumerator name='MIEN_MESHOPT_OCTAHEDRAL' value='1'/>
      <enumerator name='MIEN_MESHOPT_QUATERNION' value='2'/>
      <enumerator name='MIEN_MESHOPT_EXPONENTIAL' value='3'/>
    </enum-decl>
    <enum-decl name='mien_meshopt_mode' id='type-id-70'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_MESHOPT_ATTRIBUTES' value='0'/>
      <enumerator name='MIEN_MESHOPT_TRIANGLES' value='1'/>
      <enumerator name='MIEN_MESHOPT_INDICES' value='2'/>
    </enum-decl>
    <enum-decl name='mien_model_list' id='type-id-71'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_MODEL_NODES' value='0'/>
      <enumerator name='MIEN_MODEL_SKINS' value='1'/>
      <enumerator name='MIEN_MODEL_CLIPS' value='2'/>
      <enumerator name='MIEN_MODEL_MORPHS' value='3'/>
      <enumerator name='MIEN_MODEL_MESHES' value='4'/>
      <enumerator name='MIEN_MODEL_MATERIALS' value='5'/>
      <enumerator name='MIEN_MODEL_IMAGES' value='6'/>
    </enum-decl>
    <enum-decl name='mien_pose_blend' id='type-id-72'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_POSE_OVERRIDE' value='0'/>
      <enumerator name='MIEN_POSE_ADDITIVE' value='1'/>
    </enum-decl>
    <enum-decl name='mien_ragdoll_state' id='type-id-73'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_RAGDOLL_ANIMATED' value='0'/>
      <enumerator name='MIEN_RAGDOLL_HELD' value='1'/>
      <enumerator name='MIEN_RAGDOLL_FALLING' value='2'/>
      <enumerator name='MIEN_RAGDOLL_ASLEEP' value='3'/>
      <enumerator name='MIEN_RAGDOLL_RECOVERING' value='4'/>
    </enum-decl>
    <enum-decl name='mien_repeat' id='type-id-74'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_REPEAT_NONE' value='0'/>
      <enumerator name='MIEN_REPEAT_LOOP' value='1'/>
      <enumerator name='MIEN_REPEAT_PING_PONG' value='2'/>
    </enum-decl>
    <enum-decl name='mien_result' id='type-id-75'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_OK' value='0'/>
      <enumerator name='MIEN_ERROR_ARGUMENT' value='1'/>
      <enumerator name='MIEN_ERROR_MEMORY' value='2'/>
      <enumerator name='MIEN_ERROR_FILE' value='3'/>
      <enumerator name='MIEN_ERROR_CONTENT' value='4'/>
      <enumerator name='MIEN_ERROR_UNSUPPORTED' value='5'/>
      <enumerator name='MIEN_ERROR_LIMIT' value='6'/>
      <enumerator name='MIEN_ERROR_NOT_FOUND' value='7'/>
      <enumerator name='MIEN_ERROR_REFUSED' value='8'/>
    </enum-decl>
    <enum-decl name='mien_rope_state' id='type-id-76'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_ROPE_DETACHED' value='0'/>
      <enumerator name='MIEN_ROPE_ATTACHED' value='1'/>
      <enumerator name='MIEN_ROPE_BLOCKED' value='2'/>
      <enumerator name='MIEN_ROPE_FLYING' value='3'/>
      <enumerator name='MIEN_ROPE_FALLING' value='4'/>
      <enumerator name='MIEN_ROPE_RETURNING' value='5'/>
    </enum-decl>
    <enum-decl name='mien_track_path' id='type-id-77'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_TRACK_TRANSLATION' value='0'/>
      <enumerator name='MIEN_TRACK_ROTATION' value='1'/>
      <enumerator name='MIEN_TRACK_SCALE' value='2'/>
    </enum-decl>
    <enum-decl name='mien_verdict' id='type-id-78'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_VERDICT_SHOWN' value='0'/>
      <enumerator name='MIEN_VERDICT_FAILED' value='1'/>
      <enumerator name='MIEN_VERDICT_OUTRANKED' value='2'/>
      <enumerator name='MIEN_VERDICT_HINTED' value='3'/>
      <enumerator name='MIEN_VERDICT_EXCLUDED' value='4'/>
      <enumerator name='MIEN_VERDICT_LIMITED' value='5'/>
      <enumerator name='MIEN_VERDICT_HELD' value='6'/>
      <enumerator name='MIEN_VERDICT_NO_TARGET' value='7'/>
      <enumerator name='MIEN_VERDICT_WAITING' value='8'/>
    </enum-decl>
    <enum-decl name='mien_view' id='type-id-79'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_VIEW_FRONT' value='0'/>
      <enumerator name='MIEN_VIEW_THREE_QUARTER' value='1'/>
      <enumerator name='MIEN_VIEW_SIDE' value='2'/>
    </enum-decl>
    <enum-decl name='mien_wrap' id='type-id-80'>
      <underlying-type type-id='type-id-57'/>
      <enumerator name='MIEN_WRAP_REPEAT' value='0'/>
      <enumerator name='MIEN_WRAP_CLAMP' value='1'/>
      <enumerator name='MIEN_WRAP_MIRROR' value='2'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='type-id-81'/>
    <array-type-def dimensions='1' type-id='type-id-81' size-in-bits='64' id='type-id-82'>
      <subrange length='2' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-81' size-in-bits='96' id='type-id-83'>
      <subrange length='3' type-id='type-id-4' id='type-id-46'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-81' size-in-bits='384' id='type-id-84'>
      <subrange length='3' type-id='type-id-4' id='type-id-46'/>
      <subrange length='4' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-81' size-in-bits='128' id='type-id-85'>
      <subrange length='4' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='type-id-86'/>
    <array-type-def dimensions='1' type-id='type-id-87' size-in-bits='256' id='type-id-88'>
      <subrange length='4' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-89' size-in-bits='64' alignment-in-bits='32' id='type-id-90'>
      <subrange length='2' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <type-decl name='signed char' size-in-bits='8' id='type-id-91'/>
    <class-decl name='mien_action_call' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-92'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='world' type-id='type-id-93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='state' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_action_desc' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-96'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='base' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='start' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='stop' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='think' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='post_think' type-id='type-id-101' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='command' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='save' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='load' type-id='type-id-104' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_actor_collision' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-105'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ray' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sweep' type-id='type-id-107' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_actor_desc' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-108'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='place' type-id='type-id-109' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='scale' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-110'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='allocate' type-id='type-id-111' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_animator_status' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-113'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='weight' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='enabled' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='reached' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_box' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-114'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='center' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='half_size' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rotation' type-id='type-id-116' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_camera' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-117'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='fov' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_candidate' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-118'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actor' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='prop' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='priority' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='strength' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='distance' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='liking' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='score' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='in_place' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_collision' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-121'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ray' type-id='type-id-122' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sweep' type-id='type-id-123' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_debug_draw' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-124'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='capsule' type-id='type-id-126' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='box' type-id='type-id-127' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='show' type-id='type-id-128' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_detail_desc' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-129'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='camera' type-id='type-id-130' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='aspect' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='full_size' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='budget' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='brain_interval' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_draco' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-131'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='decode' type-id='type-id-132' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_draco_attribute' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-133'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='values' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='width' type-id='type-id-128' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_error' size-in-bits='8288' is-struct='yes' visibility='default' id='type-id-135'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='code' type-id='type-id-136' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='line' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='column' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='file' type-id='type-id-3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4192'>
        <var-decl name='message' type-id='type-id-3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_event' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-137'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='time' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='kind' type-id='type-id-138' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='edge' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='subject' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='value' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_files' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-140'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='read' type-id='type-id-141' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_ground_desc' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-142'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='heights' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='boxes' type-id='type-id-144' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='columns' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='rows' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='box_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='spacing' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='origin' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='slope' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='floor' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='648'>
        <var-decl name='repeat' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_hit' size-in-bits='224' is-struct='yes' visibility='default' id='type-id-145'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='point' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='normal' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fraction' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_image' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-146'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mime_type' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='type-id-97' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_input_event' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-147'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='type-id-148' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='value' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='x' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='y' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='character' type-id='type-id-128' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_load_desc' size-in-bits='1280' is-struct='yes' visibility='default' id='type-id-149'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='log' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='files' type-id='type-id-151' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='meshopt' type-id='type-id-152' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='max_content_bytes' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='max_model_bytes' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='max_memory_bytes' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='max_clip_seconds' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='max_json_depth' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='max_extends_depth' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='max_nodes' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='keep_meshes' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1064'>
        <var-decl name='allow_outside_paths' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='draco' type-id='type-id-154' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='pack_clips' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_log' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-155'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='warn' type-id='type-id-156' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_material' size-in-bits='2048' is-struct='yes' visibility='default' id='type-id-157'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='base_color' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='emissive' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='metallic' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='roughness' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='alpha_cutoff' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='alpha' type-id='type-id-158' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='base_color_texture' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='emissive_texture' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='metallic_roughness_texture' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='normal_texture' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1696'>
        <var-decl name='occlusion_texture' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2016'>
        <var-decl name='double_sided' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2024'>
        <var-decl name='unlit' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_material_change' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-160'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='property' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_matrix' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-161'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='m' type-id='type-id-84' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_mesh' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-162'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='primitives' type-id='type-id-163' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='target_names' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='primitive_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='target_count' type-id='type-id-128' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_meshopt' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-165'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='decode' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_model_desc' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-167'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='names' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='parents' type-id='type-id-168' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rest' type-id='type-id-169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='clip_names' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tracks' type-id='type-id-170' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='node_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='clip_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='track_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='root' type-id='type-id-120' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_morph_target' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-171'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='positions' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='normals' type-id='type-id-27' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_node' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-172'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rest' type-id='type-id-173' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='parent' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='mesh' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='skin' type-id='type-id-120' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_place' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-174'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='yaw' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_play_desc' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-175'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layer' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='start' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='speed' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='fade' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='repeat' type-id='type-id-176' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='chain' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_playback' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-177'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='clip' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='time' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fade' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='layer_weight' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='finished' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='264'>
        <var-decl name='holding' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='272'>
        <var-decl name='once' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='length' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='progress' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_pose_layer' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-178'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sources' type-id='type-id-179' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mask' type-id='type-id-180' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='weight' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='blend' type-id='type-id-181' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_pose_source' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-182'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='clip' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='time' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='weight' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_primitive' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-183'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='indices' type-id='type-id-184' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='positions' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='normals' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='uvs' type-id='type-id-28' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='colors' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='joints' type-id='type-id-185' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='weights' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='targets' type-id='type-id-186' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='index_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='vertex_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='material' type-id='type-id-120' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_prop_desc' size-in-bits='1344' is-struct='yes' visibility='default' id='type-id-187'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='interaction' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='place' type-id='type-id-109' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='exit' type-id='type-id-109' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='trigger_center' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='trigger_size' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='trigger_radius' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='has_exit' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='stimulus' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='gives' type-id='type-id-88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='amounts' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='seconds' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='radius' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='bounce' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='drag' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='trigger_uses' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_quat' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-188'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='w' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_recorder_desc' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-189'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parts' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rest' type-id='type-id-169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='part_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='rate' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='max_seconds' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_bend' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-190'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='at' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='tile_x' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='tile_y' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sliding' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_desc' size-in-bits='1472' is-struct='yes' visibility='default' id='type-id-192'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='is_solid' type-id='type-id-193' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tile_size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='gravity' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stiffness' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='damping' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='range' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='shortest' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='hook_speed' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='return_speed' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='slide_time' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='mass' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='body_size' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='drag' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='seed' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='max_bends' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='search_limit' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='hook_falls' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_status' size-in-bits='1152' is-struct='yes' visibility='default' id='type-id-194'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='hook' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='position' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='velocity' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='force' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='hook_force' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='length' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='rest_length' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='tension' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='state' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='bend_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='grounded' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_vector' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-196'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-55' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_route_query' size-in-bits='352' is-struct='yes' visibility='default' id='type-id-197'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='from' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='radius' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='height' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_step' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='max_slope' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='actor' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_router' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-198'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='find' type-id='type-id-199' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_skin' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-200'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='joints' type-id='type-id-184' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='inverse_binds' type-id='type-id-201' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='type-id-128' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_texture' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-202'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='uv_set' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wrap' type-id='type-id-90' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='type-id-82' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='scale' type-id='type-id-82' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rotation' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='nearest' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_timing' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-203'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='text' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='think' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='move' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='post_think' type-id='type-id-55' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_track' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-204'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='times' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values' type-id='type-id-27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='key_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='clip' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='node' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='path' type-id='type-id-205' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='keys' type-id='type-id-206' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_transform' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-207'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='translation' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='scale' type-id='type-id-115' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_vec3' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-208'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_why' size-in-bits='4224' is-struct='yes' visibility='default' id='type-id-209'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cause' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='verdict' type-id='type-id-210' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='strength' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_world_desc' size-in-bits='1728' is-struct='yes' visibility='default' id='type-id-211'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='collision' type-id='type-id-212' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='parallel_for' type-id='type-id-213' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='parallel_user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='seed' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='gravity' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='worker_count' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='max_events' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='max_props' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='router' type-id='type-id-214' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='max_route_cells' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='route_budget' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='navigation' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='actor_collision' type-id='type-id-215' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='edit_pose' type-id='type-id-216' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='edit_pose_user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='floor_velocity' type-id='type-id-217' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='floor_velocity_user' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='blend_poses' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='clock' type-id='type-id-218' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='clock_user' type-id='type-id-94' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='type-id-86' id='type-id-219'/>
    <typedef-decl name='__int8_t' type-id='type-id-91' id='type-id-220'/>
    <typedef-decl name='__uint16_t' type-id='type-id-221' id='type-id-222'/>
    <typedef-decl name='__uint32_t' type-id='type-id-223' id='type-id-224'/>
    <typedef-decl name='__uint64_t' type-id='type-id-4' id='type-id-225'/>
    <typedef-decl name='int32_t' type-id='type-id-219' id='type-id-120'/>
    <typedef-decl name='int8_t' type-id='type-id-220' id='type-id-226'/>
    <typedef-decl name='mien_action_call' type-id='type-id-92' id='type-id-227'/>
    <typedef-decl name='mien_action_desc' type-id='type-id-96' id='type-id-228'/>
    <typedef-decl name='mien_activity' type-id='type-id-56' id='type-id-229'/>
    <typedef-decl name='mien_actor' type-id='type-id-128' id='type-id-95'/>
    <typedef-decl name='mien_actor_collision' type-id='type-id-105' id='type-id-215'/>
    <typedef-decl name='mien_actor_desc' type-id='type-id-108' id='type-id-230'/>
    <typedef-decl name='mien_allocator' type-id='type-id-110' id='type-id-143'/>
    <typedef-decl name='mien_alpha' type-id='type-id-58' id='type-id-158'/>
    <typedef-decl name='mien_alphabet' type-id='type-id-59' id='type-id-231'/>
    <typedef-decl name='mien_animator_status' type-id='type-id-113' id='type-id-232'/>
    <typedef-decl name='mien_box' type-id='type-id-114' id='type-id-233'/>
    <typedef-decl name='mien_camera' type-id='type-id-117' id='type-id-130'/>
    <typedef-decl name='mien_candidate' type-id='type-id-118' id='type-id-234'/>
    <typedef-decl name='mien_character' type-id='type-id-235' id='type-id-236'/>
    <typedef-decl name='mien_collision' type-id='type-id-121' id='type-id-212'/>
    <typedef-decl name='mien_curve' type-id='type-id-237' id='type-id-238'/>
    <typedef-decl name='mien_debug_draw' type-id='type-id-124' id='type-id-239'/>
    <typedef-decl name='mien_detail' type-id='type-id-60' id='type-id-240'/>
    <typedef-decl name='mien_detail_desc' type-id='type-id-129' id='type-id-241'/>
    <typedef-decl name='mien_draco' type-id='type-id-131' id='type-id-154'/>
    <typedef-decl name='mien_draco_attribute' type-id='type-id-133' id='type-id-242'/>
    <typedef-decl name='mien_edge' type-id='type-id-61' id='type-id-139'/>
    <typedef-decl name='mien_error' type-id='type-id-135' id='type-id-243'/>
    <typedef-decl name='mien_event' type-id='type-id-137' id='type-id-244'/>
    <typedef-decl name='mien_event_kind' type-id='type-id-62' id='type-id-138'/>
    <typedef-decl name='mien_failure' type-id='type-id-63' id='type-id-245'/>
    <typedef-decl name='mien_files' type-id='type-id-140' id='type-id-151'/>
    <typedef-decl name='mien_ground' type-id='type-id-246' id='type-id-247'/>
    <typedef-decl name='mien_ground_desc' type-id='type-id-142' id='type-id-248'/>
    <typedef-decl name='mien_hit' type-id='type-id-145' id='type-id-249'/>
    <typedef-decl name='mien_image' type-id='type-id-146' id='type-id-250'/>
    <typedef-decl name='mien_input' type-id='type-id-251' id='type-id-252'/>
    <typedef-decl name='mien_input_event' type-id='type-id-147' id='type-id-253'/>
    <typedef-decl name='mien_input_kind' type-id='type-id-64' id='type-id-148'/>
    <typedef-decl name='mien_input_processor' type-id='type-id-65' id='type-id-254'/>
    <typedef-decl name='mien_keys' type-id='type-id-66' id='type-id-206'/>
    <typedef-decl name='mien_lie' type-id='type-id-67' id='type-id-255'/>
    <typedef-decl name='mien_list' type-id='type-id-68' id='type-id-256'/>
    <typedef-decl name='mien_load_desc' type-id='type-id-149' id='type-id-257'/>
    <typedef-decl name='mien_log' type-id='type-id-155' id='type-id-150'/>
    <typedef-decl name='mien_mask' type-id='type-id-258' id='type-id-259'/>
    <typedef-decl name='mien_material' type-id='type-id-157' id='type-id-260'/>
    <typedef-decl name='mien_material_change' type-id='type-id-160' id='type-id-261'/>
    <typedef-decl name='mien_matrix' type-id='type-id-161' id='type-id-262'/>
    <typedef-decl name='mien_mesh' type-id='type-id-162' id='type-id-263'/>
    <typedef-decl name='mien_meshopt' type-id='type-id-165' id='type-id-152'/>
    <typedef-decl name='mien_meshopt_filter' type-id='type-id-69' id='type-id-264'/>
    <typedef-decl name='mien_meshopt_mode' type-id='type-id-70' id='type-id-265'/>
    <typedef-decl name='mien_model' type-id='type-id-266' id='type-id-267'/>
    <typedef-decl name='mien_model_desc' type-id='type-id-167' id='type-id-268'/>
    <typedef-decl name='mien_model_list' type-id='type-id-71' id='type-id-269'/>
    <typedef-decl name='mien_morph_target' type-id='type-id-171' id='type-id-270'/>
    <typedef-decl name='mien_name' type-id='type-id-153' id='type-id-87'/>
    <typedef-decl name='mien_node' type-id='type-id-172' id='type-id-271'/>
    <typedef-decl name='mien_place' type-id='type-id-174' id='type-id-109'/>
    <typedef-decl name='mien_play_desc' type-id='type-id-175' id='type-id-272'/>
    <typedef-decl name='mien_playback' type-id='type-id-177' id='type-id-273'/>
    <typedef-decl name='mien_pose_blend' type-id='type-id-72' id='type-id-181'/>
    <typedef-decl name='mien_pose_layer' type-id='type-id-178' id='type-id-274'/>
    <typedef-decl name='mien_pose_source' type-id='type-id-182' id='type-id-275'/>
    <typedef-decl name='mien_primitive' type-id='type-id-183' id='type-id-276'/>
    <typedef-decl name='mien_prop' type-id='type-id-128' id='type-id-119'/>
    <typedef-decl name='mien_prop_desc' type-id='type-id-187' id='type-id-277'/>
    <typedef-decl name='mien_quat' type-id='type-id-188' id='type-id-116'/>
    <typedef-decl name='mien_ragdoll_state' type-id='type-id-73' id='type-id-278'/>
    <typedef-decl name='mien_recorder' type-id='type-id-279' id='type-id-280'/>
    <typedef-decl name='mien_recorder_desc' type-id='type-id-189' id='type-id-281'/>
    <typedef-decl name='mien_repeat' type-id='type-id-74' id='type-id-176'/>
    <typedef-decl name='mien_result' type-id='type-id-75' id='type-id-136'/>
    <typedef-decl name='mien_rope' type-id='type-id-282' id='type-id-283'/>
    <typedef-decl name='mien_rope_bend' type-id='type-id-190' id='type-id-284'/>
    <typedef-decl name='mien_rope_desc' type-id='type-id-192' id='type-id-285'/>
    <typedef-decl name='mien_rope_state' type-id='type-id-76' id='type-id-195'/>
    <typedef-decl name='mien_rope_status' type-id='type-id-194' id='type-id-286'/>
    <typedef-decl name='mien_rope_vector' type-id='type-id-196' id='type-id-191'/>
    <typedef-decl name='mien_route_query' type-id='type-id-197' id='type-id-287'/>
    <typedef-decl name='mien_router' type-id='type-id-198' id='type-id-214'/>
    <typedef-decl name='mien_scene' type-id='type-id-288' id='type-id-289'/>
    <typedef-decl name='mien_skin' type-id='type-id-200' id='type-id-290'/>
    <typedef-decl name='mien_speech' type-id='type-id-291' id='type-id-292'/>
    <typedef-decl name='mien_stats' type-id='type-id-293' id='type-id-294'/>
    <typedef-decl name='mien_task' type-id='type-id-295' id='type-id-296'/>
    <typedef-decl name='mien_texture' type-id='type-id-202' id='type-id-159'/>
    <typedef-decl name='mien_timing' type-id='type-id-203' id='type-id-297'/>
    <typedef-decl name='mien_track' type-id='type-id-204' id='type-id-298'/>
    <typedef-decl name='mien_track_path' type-id='type-id-77' id='type-id-205'/>
    <typedef-decl name='mien_transform' type-id='type-id-207' id='type-id-173'/>
    <typedef-decl name='mien_vec3' type-id='type-id-208' id='type-id-115'/>
    <typedef-decl name='mien_verdict' type-id='type-id-78' id='type-id-210'/>
    <typedef-decl name='mien_view' type-id='type-id-79' id='type-id-299'/>
    <typedef-decl name='mien_why' type-id='type-id-209' id='type-id-300'/>
    <typedef-decl name='mien_world' type-id='type-id-301' id='type-id-302'/>
    <typedef-decl name='mien_world_desc' type-id='type-id-211' id='type-id-303'/>
    <typedef-decl name='mien_wrap' type-id='type-id-80' id='type-id-89'/>
    <typedef-decl name='mn_action_kind' type-id='type-id-304' id='type-id-305'/>
    <typedef-decl name='mn_controller' type-id='type-id-306' id='type-id-307'/>
    <typedef-decl name='mn_feature_keys' type-id='type-id-308' id='type-id-309'/>
    <typedef-decl name='mn_format' type-id='type-id-310' id='type-id-311'/>
    <typedef-decl name='mn_kernel' type-id='type-id-312' id='type-id-313'/>
    <typedef-decl name='mn_number_hooks' type-id='type-id-314' id='type-id-315'/>
    <typedef-decl name='mn_playable_kind' type-id='type-id-316' id='type-id-317'/>
    <typedef-decl name='mn_shape_traits' type-id='type-id-318' id='type-id-319'/>
    <typedef-decl name='mn_standard_file' type-id='type-id-320' id='type-id-321'/>
    <typedef-decl name='mn_verb' type-id='type-id-322' id='type-id-323'/>
    <typedef-decl name='size_t' type-id='type-id-4' id='type-id-97'/>
    <typedef-decl name='uint16_t' type-id='type-id-222' id='type-id-324'/>
    <typedef-decl name='uint32_t' type-id='type-id-224' id='type-id-128'/>
    <typedef-decl name='uint64_t' type-id='type-id-225' id='type-id-153'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-57'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-325'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-223'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-4'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='type-id-221'/>
    <pointer-type-def type-id='type-id-326' size-in-bits='64' id='type-id-101'/>
    <pointer-type-def type-id='type-id-327' size-in-bits='64' id='type-id-104'/>
    <pointer-type-def type-id='type-id-328' size-in-bits='64' id='type-id-100'/>
    <pointer-type-def type-id='type-id-329' size-in-bits='64' id='type-id-102'/>
    <pointer-type-def type-id='type-id-330' size-in-bits='64' id='type-id-141'/>
    <pointer-type-def type-id='type-id-331' size-in-bits='64' id='type-id-123'/>
    <pointer-type-def type-id='type-id-332' size-in-bits='64' id='type-id-122'/>
    <pointer-type-def type-id='type-id-333' size-in-bits='64' id='type-id-193'/>
    <pointer-type-def type-id='type-id-334' size-in-bits='64' id='type-id-107'/>
    <pointer-type-def type-id='type-id-335' size-in-bits='64' id='type-id-106'/>
    <pointer-type-def type-id='type-id-336' size-in-bits='64' id='type-id-216'/>
    <pointer-type-def type-id='type-id-337' size-in-bits='64' id='type-id-166'/>
    <pointer-type-def type-id='type-id-338' size-in-bits='64' id='type-id-132'/>
    <pointer-type-def type-id='type-id-1' size-in-bits='64' id='type-id-339'/>
    <pointer-type-def type-id='type-id-2' size-in-bits='64' id='type-id-340'/>
    <pointer-type-def type-id='type-id-340' size-in-bits='64' id='type-id-341'/>
    <qualified-type-def type-id='type-id-2' const='yes' id='type-id-342'/>
    <pointer-type-def type-id='type-id-342' size-in-bits='64' id='type-id-98'/>
    <qualified-type-def type-id='type-id-98' const='yes' id='type-id-6'/>
    <pointer-type-def type-id='type-id-6' size-in-bits='64' id='type-id-164'/>
    <pointer-type-def type-id='type-id-98' size-in-bits='64' id='type-id-343'/>
    <qualified-type-def type-id='type-id-81' const='yes' id='type-id-344'/>
    <pointer-type-def type-id='type-id-344' size-in-bits='64' id='type-id-27'/>
    <qualified-type-def type-id='type-id-120' const='yes' id='type-id-345'/>
    <pointer-type-def type-id='type-id-345' size-in-bits='64' id='type-id-168'/>
    <qualified-type-def type-id='type-id-226' const='yes' id='type-id-30'/>
    <qualified-type-def type-id='type-id-227' const='yes' id='type-id-346'/>
    <pointer-type-def type-id='type-id-346' size-in-bits='64' id='type-id-347'/>
    <qualified-type-def type-id='type-id-228' const='yes' id='type-id-348'/>
    <pointer-type-def type-id='type-id-348' size-in-bits='64' id='type-id-349'/>
    <qualified-type-def type-id='type-id-230' const='yes' id='type-id-350'/>
    <pointer-type-def type-id='type-id-350' size-in-bits='64' id='type-id-351'/>
    <qualified-type-def type-id='type-id-233' const='yes' id='type-id-352'/>
    <pointer-type-def type-id='type-id-352' size-in-bits='64' id='type-id-144'/>
    <qualified-type-def type-id='type-id-236' const='yes' id='type-id-353'/>
    <pointer-type-def type-id='type-id-353' size-in-bits='64' id='type-id-354'/>
    <qualified-type-def type-id='type-id-238' const='yes' id='type-id-355'/>
    <pointer-type-def type-id='type-id-355' size-in-bits='64' id='type-id-356'/>
    <qualified-type-def type-id='type-id-239' const='yes' id='type-id-357'/>
    <pointer-type-def type-id='type-id-357' size-in-bits='64' id='type-id-358'/>
    <qualified-type-def type-id='type-id-241' const='yes' id='type-id-359'/>
    <pointer-type-def type-id='type-id-359' size-in-bits='64' id='type-id-360'/>
    <qualified-type-def type-id='type-id-242' const='yes' id='type-id-361'/>
    <pointer-type-def type-id='type-id-361' size-in-bits='64' id='type-id-362'/>
    <qualified-type-def type-id='type-id-243' const='yes' id='type-id-363'/>
    <pointer-type-def type-id='type-id-363' size-in-bits='64' id='type-id-364'/>
    <qualified-type-def type-id='type-id-244' const='yes' id='type-id-365'/>
    <pointer-type-def type-id='type-id-365' size-in-bits='64' id='type-id-366'/>
    <qualified-type-def type-id='type-id-247' const='yes' id='type-id-367'/>
    <pointer-type-def type-id='type-id-367' size-in-bits='64' id='type-id-368'/>
    <qualified-type-def type-id='type-id-248' const='yes' id='type-id-369'/>
    <pointer-type-def type-id='type-id-369' size-in-bits='64' id='type-id-370'/>
    <qualified-type-def type-id='type-id-250' const='yes' id='type-id-371'/>
    <pointer-type-def type-id='type-id-371' size-in-bits='64' id='type-id-372'/>
    <qualified-type-def type-id='type-id-252' const='yes' id='type-id-373'/>
    <pointer-type-def type-id='type-id-373' size-in-bits='64' id='type-id-374'/>
    <qualified-type-def type-id='type-id-257' const='yes' id='type-id-375'/>
    <pointer-type-def type-id='type-id-375' size-in-bits='64' id='type-id-376'/>
    <qualified-type-def type-id='type-id-259' const='yes' id='type-id-377'/>
    <pointer-type-def type-id='type-id-377' size-in-bits='64' id='type-id-180'/>
    <qualified-type-def type-id='type-id-260' const='yes' id='type-id-378'/>
    <pointer-type-def type-id='type-id-378' size-in-bits='64' id='type-id-379'/>
    <qualified-type-def type-id='type-id-261' const='yes' id='type-id-380'/>
    <pointer-type-def type-id='type-id-380' size-in-bits='64' id='type-id-381'/>
    <qualified-type-def type-id='type-id-262' const='yes' id='type-id-382'/>
    <pointer-type-def type-id='type-id-382' size-in-bits='64' id='type-id-201'/>
    <qualified-type-def type-id='type-id-263' const='yes' id='type-id-383'/>
    <pointer-type-def type-id='type-id-383' size-in-bits='64' id='type-id-384'/>
    <qualified-type-def type-id='type-id-267' const='yes' id='type-id-385'/>
    <pointer-type-def type-id='type-id-385' size-in-bits='64' id='type-id-386'/>
    <qualified-type-def type-id='type-id-268' const='yes' id='type-id-387'/>
    <pointer-type-def type-id='type-id-387' size-in-bits='64' id='type-id-388'/>
    <qualified-type-def type-id='type-id-270' const='yes' id='type-id-389'/>
    <pointer-type-def type-id='type-id-389' size-in-bits='64' id='type-id-186'/>
    <qualified-type-def type-id='type-id-87' const='yes' id='type-id-390'/>
    <pointer-type-def type-id='type-id-390' size-in-bits='64' id='type-id-391'/>
    <qualified-type-def type-id='type-id-271' const='yes' id='type-id-392'/>
    <pointer-type-def type-id='type-id-392' size-in-bits='64' id='type-id-393'/>
    <qualified-type-def type-id='type-id-109' const='yes' id='type-id-394'/>
    <pointer-type-def type-id='type-id-394' size-in-bits='64' id='type-id-395'/>
    <qualified-type-def type-id='type-id-272' const='yes' id='type-id-396'/>
    <pointer-type-def type-id='type-id-396' size-in-bits='64' id='type-id-397'/>
    <qualified-type-def type-id='type-id-274' const='yes' id='type-id-398'/>
    <pointer-type-def type-id='type-id-398' size-in-bits='64' id='type-id-399'/>
    <qualified-type-def type-id='type-id-275' const='yes' id='type-id-400'/>
    <pointer-type-def type-id='type-id-400' size-in-bits='64' id='type-id-179'/>
    <qualified-type-def type-id='type-id-276' const='yes' id='type-id-401'/>
    <pointer-type-def type-id='type-id-401' size-in-bits='64' id='type-id-402'/>
    <qualified-type-def type-id='type-id-402' const='yes' id='type-id-403'/>
    <pointer-type-def type-id='type-id-403' size-in-bits='64' id='type-id-163'/>
    <qualified-type-def type-id='type-id-277' const='yes' id='type-id-404'/>
    <pointer-type-def type-id='type-id-404' size-in-bits='64' id='type-id-405'/>
    <qualified-type-def type-id='type-id-116' const='yes' id='type-id-406'/>
    <pointer-type-def type-id='type-id-406' size-in-bits='64' id='type-id-407'/>
    <qualified-type-def type-id='type-id-280' const='yes' id='type-id-408'/>
    <pointer-type-def type-id='type-id-408' size-in-bits='64' id='type-id-409'/>
    <qualified-type-def type-id='type-id-281' const='yes' id='type-id-410'/>
    <pointer-type-def type-id='type-id-410' size-in-bits='64' id='type-id-411'/>
    <qualified-type-def type-id='type-id-283' const='yes' id='type-id-412'/>
    <pointer-type-def type-id='type-id-412' size-in-bits='64' id='type-id-413'/>
    <qualified-type-def type-id='type-id-285' const='yes' id='type-id-414'/>
    <pointer-type-def type-id='type-id-414' size-in-bits='64' id='type-id-415'/>
    <qualified-type-def type-id='type-id-287' const='yes' id='type-id-416'/>
    <pointer-type-def type-id='type-id-416' size-in-bits='64' id='type-id-417'/>
    <qualified-type-def type-id='type-id-289' const='yes' id='type-id-418'/>
    <pointer-type-def type-id='type-id-418' size-in-bits='64' id='type-id-419'/>
    <qualified-type-def type-id='type-id-290' const='yes' id='type-id-420'/>
    <pointer-type-def type-id='type-id-420' size-in-bits='64' id='type-id-421'/>
    <qualified-type-def type-id='type-id-292' const='yes' id='type-id-422'/>
    <pointer-type-def type-id='type-id-422' size-in-bits='64' id='type-id-423'/>
    <qualified-type-def type-id='type-id-294' const='yes' id='type-id-424'/>
    <pointer-type-def type-id='type-id-424' size-in-bits='64' id='type-id-425'/>
    <qualified-type-def type-id='type-id-297' const='yes' id='type-id-426'/>
    <pointer-type-def type-id='type-id-426' size-in-bits='64' id='type-id-427'/>
    <qualified-type-def type-id='type-id-298' const='yes' id='type-id-428'/>
    <pointer-type-def type-id='type-id-428' size-in-bits='64' id='type-id-170'/>
    <qualified-type-def type-id='type-id-173' const='yes' id='type-id-429'/>
    <pointer-type-def type-id='type-id-429' size-in-bits='64' id='type-id-169'/>
    <qualified-type-def type-id='type-id-115' const='yes' id='type-id-430'/>
    <pointer-type-def type-id='type-id-430' size-in-bits='64' id='type-id-431'/>
    <qualified-type-def type-id='type-id-302' const='yes' id='type-id-432'/>
    <pointer-type-def type-id='type-id-432' size-in-bits='64' id='type-id-433'/>
    <qualified-type-def type-id='type-id-303' const='yes' id='type-id-434'/>
    <pointer-type-def type-id='type-id-434' size-in-bits='64' id='type-id-435'/>
    <qualified-type-def type-id='type-id-305' const='yes' id='type-id-436'/>
    <qualified-type-def type-id='type-id-307' const='yes' id='type-id-437'/>
    <qualified-type-def type-id='type-id-438' const='yes' id='type-id-439'/>
    <pointer-type-def type-id='type-id-439' size-in-bits='64' id='type-id-440'/>
    <qualified-type-def type-id='type-id-440' const='yes' id='type-id-32'/>
    <qualified-type-def type-id='type-id-309' const='yes' id='type-id-441'/>
    <qualified-type-def type-id='type-id-311' const='yes' id='type-id-442'/>
    <qualified-type-def type-id='type-id-313' const='yes' id='type-id-443'/>
    <qualified-type-def type-id='type-id-315' const='yes' id='type-id-444'/>
    <qualified-type-def type-id='type-id-317' const='yes' id='type-id-445'/>
    <qualified-type-def type-id='type-id-319' const='yes' id='type-id-35'/>
    <qualified-type-def type-id='type-id-321' const='yes' id='type-id-38'/>
    <qualified-type-def type-id='type-id-323' const='yes' id='type-id-42'/>
    <qualified-type-def type-id='type-id-324' const='yes' id='type-id-446'/>
    <pointer-type-def type-id='type-id-446' size-in-bits='64' id='type-id-185'/>
    <qualified-type-def type-id='type-id-128' const='yes' id='type-id-447'/>
    <pointer-type-def type-id='type-id-447' size-in-bits='64' id='type-id-184'/>
    <qualified-type-def type-id='type-id-325' const='yes' id='type-id-53'/>
    <pointer-type-def type-id='type-id-448' size-in-bits='64' id='type-id-218'/>
    <pointer-type-def type-id='type-id-55' size-in-bits='64' id='type-id-449'/>
    <pointer-type-def type-id='type-id-81' size-in-bits='64' id='type-id-134'/>
    <pointer-type-def type-id='type-id-228' size-in-bits='64' id='type-id-450'/>
    <pointer-type-def type-id='type-id-95' size-in-bits='64' id='type-id-451'/>
    <pointer-type-def type-id='type-id-230' size-in-bits='64' id='type-id-452'/>
    <pointer-type-def type-id='type-id-232' size-in-bits='64' id='type-id-453'/>
    <pointer-type-def type-id='type-id-130' size-in-bits='64' id='type-id-454'/>
    <pointer-type-def type-id='type-id-234' size-in-bits='64' id='type-id-455'/>
    <pointer-type-def type-id='type-id-236' size-in-bits='64' id='type-id-456'/>
    <pointer-type-def type-id='type-id-456' size-in-bits='64' id='type-id-457'/>
    <pointer-type-def type-id='type-id-212' size-in-bits='64' id='type-id-458'/>
    <pointer-type-def type-id='type-id-238' size-in-bits='64' id='type-id-459'/>
    <pointer-type-def type-id='type-id-459' size-in-bits='64' id='type-id-460'/>
    <pointer-type-def type-id='type-id-239' size-in-bits='64' id='type-id-461'/>
    <pointer-type-def type-id='type-id-241' size-in-bits='64' id='type-id-462'/>
    <pointer-type-def type-id='type-id-243' size-in-bits='64' id='type-id-463'/>
    <pointer-type-def type-id='type-id-247' size-in-bits='64' id='type-id-464'/>
    <pointer-type-def type-id='type-id-464' size-in-bits='64' id='type-id-465'/>
    <pointer-type-def type-id='type-id-248' size-in-bits='64' id='type-id-466'/>
    <pointer-type-def type-id='type-id-249' size-in-bits='64' id='type-id-467'/>
    <pointer-type-def type-id='type-id-252' size-in-bits='64' id='type-id-468'/>
    <pointer-type-def type-id='type-id-468' size-in-bits='64' id='type-id-469'/>
    <pointer-type-def type-id='type-id-253' size-in-bits='64' id='type-id-470'/>
    <pointer-type-def type-id='type-id-257' size-in-bits='64' id='type-id-471'/>
    <pointer-type-def type-id='type-id-259' size-in-bits='64' id='type-id-472'/>
    <pointer-type-def type-id='type-id-472' size-in-bits='64' id='type-id-473'/>
    <pointer-type-def type-id='type-id-262' size-in-bits='64' id='type-id-474'/>
    <pointer-type-def type-id='type-id-267' size-in-bits='64' id='type-id-475'/>
    <pointer-type-def type-id='type-id-475' size-in-bits='64' id='type-id-476'/>
    <pointer-type-def type-id='type-id-268' size-in-bits='64' id='type-id-477'/>
    <pointer-type-def type-id='type-id-109' size-in-bits='64' id='type-id-478'/>
    <pointer-type-def type-id='type-id-272' size-in-bits='64' id='type-id-479'/>
    <pointer-type-def type-id='type-id-273' size-in-bits='64' id='type-id-480'/>
    <pointer-type-def type-id='type-id-119' size-in-bits='64' id='type-id-481'/>
    <pointer-type-def type-id='type-id-277' size-in-bits='64' id='type-id-482'/>
    <pointer-type-def type-id='type-id-280' size-in-bits='64' id='type-id-483'/>
    <pointer-type-def type-id='type-id-483' size-in-bits='64' id='type-id-484'/>
    <pointer-type-def type-id='type-id-281' size-in-bits='64' id='type-id-485'/>
    <pointer-type-def type-id='type-id-283' size-in-bits='64' id='type-id-486'/>
    <pointer-type-def type-id='type-id-486' size-in-bits='64' id='type-id-487'/>
    <pointer-type-def type-id='type-id-284' size-in-bits='64' id='type-id-488'/>
    <pointer-type-def type-id='type-id-285' size-in-bits='64' id='type-id-489'/>
    <pointer-type-def type-id='type-id-286' size-in-bits='64' id='type-id-490'/>
    <pointer-type-def type-id='type-id-289' size-in-bits='64' id='type-id-491'/>
    <pointer-type-def type-id='type-id-491' size-in-bits='64' id='type-id-492'/>
    <pointer-type-def type-id='type-id-292' size-in-bits='64' id='type-id-493'/>
    <pointer-type-def type-id='type-id-493' size-in-bits='64' id='type-id-494'/>
    <pointer-type-def type-id='type-id-294' size-in-bits='64' id='type-id-495'/>
    <pointer-type-def type-id='type-id-495' size-in-bits='64' id='type-id-496'/>
    <pointer-type-def type-id='type-id-296' size-in-bits='64' id='type-id-497'/>
    <pointer-type-def type-id='type-id-173' size-in-bits='64' id='type-id-498'/>
    <pointer-type-def type-id='type-id-115' size-in-bits='64' id='type-id-499'/>
    <pointer-type-def type-id='type-id-299' size-in-bits='64' id='type-id-500'/>
    <pointer-type-def type-id='type-id-300' size-in-bits='64' id='type-id-501'/>
    <pointer-type-def type-id='type-id-302' size-in-bits='64' id='type-id-93'/>
    <pointer-type-def type-id='type-id-93' size-in-bits='64' id='type-id-502'/>
    <pointer-type-def type-id='type-id-303' size-in-bits='64' id='type-id-503'/>
    <pointer-type-def type-id='type-id-97' size-in-bits='64' id='type-id-504'/>
    <pointer-type-def type-id='type-id-505' size-in-bits='64' id='type-id-199'/>
    <pointer-type-def type-id='type-id-128' size-in-bits='64' id='type-id-506'/>
    <pointer-type-def type-id='type-id-507' size-in-bits='64' id='type-id-99'/>
    <pointer-type-def type-id='type-id-508' size-in-bits='64' id='type-id-103'/>
    <pointer-type-def type-id='type-id-509' size-in-bits='64' id='type-id-127'/>
    <pointer-type-def type-id='type-id-510' size-in-bits='64' id='type-id-156'/>
    <pointer-type-def type-id='type-id-511' size-in-bits='64' id='type-id-126'/>
    <pointer-type-def type-id='type-id-512' size-in-bits='64' id='type-id-125'/>
    <pointer-type-def type-id='type-id-513' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-514' size-in-bits='64' id='type-id-217'/>
    <pointer-type-def type-id='type-id-515' size-in-bits='64' id='type-id-112'/>
    <pointer-type-def type-id='type-id-516' size-in-bits='64' id='type-id-94'/>
    <pointer-type-def type-id='type-id-517' size-in-bits='64' id='type-id-111'/>
    <pointer-type-def type-id='type-id-94' size-in-bits='64' id='type-id-518'/>
    <type-decl name='void' id='type-id-516'/>
    <function-decl name='mien_version' mangled-name='mien_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_version'>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_result_text' mangled-name='mien_result_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_result_text'>
      <parameter type-id='type-id-136'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_load_desc_init' mangled-name='mien_load_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_load_desc_init'>
      <parameter type-id='type-id-471'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_name_of' mangled-name='mien_name_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_name_of'>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-87'/>
    </function-decl>
    <class-decl name='mn_format' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-310'/>
    <class-decl name='mien_ground' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-246'/>
    <var-decl name='mn_format_ground_scene' type-id='type-id-442' visibility='default'/>
    <function-decl name='mien_ground_collision' mangled-name='mien_ground_collision' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_collision'>
      <parameter type-id='type-id-368'/>
      <parameter type-id='type-id-458'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_ground_desc_init' mangled-name='mien_ground_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_desc_init'>
      <parameter type-id='type-id-466'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_ground_create' mangled-name='mien_ground_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_create'>
      <parameter type-id='type-id-370'/>
      <parameter type-id='type-id-465'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_ground_destroy' mangled-name='mien_ground_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_destroy'>
      <parameter type-id='type-id-464'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <class-decl name='mn_standard_file' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-320'/>
    <var-decl name='mn_standard_files' type-id='type-id-41' visibility='default'/>
    <class-decl name='mien_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-266'/>
    <var-decl name='mn_features' type-id='type-id-33' visibility='default'/>
    <var-decl name='mn_feature_streams' type-id='type-id-54' visibility='default'/>
    <class-decl name='mien_character' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-235'/>
    <class-decl name='mien_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-301'/>
    <class-decl name='mn_verb' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-322'/>
    <class-decl name='mn_number_hooks' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-314'/>
    <class-decl name='mn_feature' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-438'/>
    <class-decl name='mien_scene' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-288'/>
    <function-decl name='mien_actor_desc_init' mangled-name='mien_actor_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_desc_init'>
      <parameter type-id='type-id-452'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_actor_create' mangled-name='mien_actor_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_create'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-351'/>
      <parameter type-id='type-id-451'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_destroy' mangled-name='mien_actor_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_destroy'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_name' mangled-name='mien_actor_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_name'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_mind' mangled-name='mien_actor_mind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_mind'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-354'/>
    </function-decl>
    <function-decl name='mien_actor_body' mangled-name='mien_actor_body' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_body'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-354'/>
    </function-decl>
    <function-decl name='mien_actor_place' mangled-name='mien_actor_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_place'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-478'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_place' mangled-name='mien_actor_set_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_place'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-395'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_teleport' mangled-name='mien_actor_teleport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_teleport'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-395'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_root_motion' mangled-name='mien_actor_root_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_root_motion'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-478'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_root_motion' mangled-name='mien_actor_set_root_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_root_motion'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-395'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_character_load' mangled-name='mien_character_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_load'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-457'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_character_load_memory' mangled-name='mien_character_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_load_memory'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-457'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_character_add_clips' mangled-name='mien_character_add_clips' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_add_clips'>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-457'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_character_destroy' mangled-name='mien_character_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_destroy'>
      <parameter type-id='type-id-456'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_character_model' mangled-name='mien_character_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_model'>
      <parameter type-id='type-id-354'/>
      <return type-id='type-id-386'/>
    </function-decl>
    <function-decl name='mien_character_count' mangled-name='mien_character_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_count'>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-256'/>
      <return type-id='type-id-128'/>
    </function-decl>
    <function-decl name='mien_character_name' mangled-name='mien_character_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_name'>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-256'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_set_detail' mangled-name='mien_actor_set_detail' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_detail'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-240'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_brain_interval' mangled-name='mien_actor_set_brain_interval' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_brain_interval'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_detail_desc_init' mangled-name='mien_detail_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_detail_desc_init'>
      <parameter type-id='type-id-462'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_world_pick_details' mangled-name='mien_world_pick_details' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_pick_details'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-360'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <var-decl name='mn_format_do' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_signal_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_debug_draw_init' mangled-name='mien_debug_draw_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_debug_draw_init'>
      <parameter type-id='type-id-461'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_actor_draw' mangled-name='mien_actor_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_draw'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-358'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_events' mangled-name='mien_world_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_events'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-366'/>
    </function-decl>
    <function-decl name='mien_world_events_lost' mangled-name='mien_world_events_lost' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_events_lost'>
      <parameter type-id='type-id-433'/>
      <return type-id='type-id-128'/>
    </function-decl>
    <var-decl name='mn_failure_words' type-id='type-id-25' visibility='default'/>
    <function-decl name='mien_failure_text' mangled-name='mien_failure_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_failure_text'>
      <parameter type-id='type-id-245'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_failure' mangled-name='mien_actor_failure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_failure'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-245'/>
    </function-decl>
    <class-decl name='mn_feature_keys' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-308'/>
    <var-decl name='mn_format_content' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_cue' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_picture_scene' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_curve_interpolations' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_curve_bounds' type-id='type-id-25' visibility='default'/>
    <class-decl name='mien_curve' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-237'/>
    <var-decl name='mn_format_curve' type-id='type-id-442' visibility='default'/>
    <class-decl name='mien_stats' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-293'/>
    <var-decl name='mn_format_stats' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_humanoid' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_model_body' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_bindable_controls' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_axis_names' type-id='type-id-13' visibility='default'/>
    <var-decl name='mn_format_input' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_rope' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_keys_action' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_animators' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_bindings' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_brain' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_cameras' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_constraints' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_director' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_face' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_graphs' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_life' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_locomotion' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_navigation' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_parameters' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_playback' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_posture' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_props' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_ragdoll' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_sockets' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_springs' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_tags' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_touch' type-id='type-id-441' visibility='default'/>
    <var-decl name='mn_keys_tracking' type-id='type-id-441' visibility='default'/>
    <function-decl name='mien_world_hash' mangled-name='mien_world_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_hash'>
      <parameter type-id='type-id-433'/>
      <return type-id='type-id-153'/>
    </function-decl>
    <function-decl name='mien_world_simulation_hash' mangled-name='mien_world_simulation_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_simulation_hash'>
      <parameter type-id='type-id-433'/>
      <return type-id='type-id-153'/>
    </function-decl>
    <function-decl name='mien_actor_set_user_data' mangled-name='mien_actor_set_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_user_data'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-94'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_user_data' mangled-name='mien_actor_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_user_data'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='mien_world_shift_origin' mangled-name='mien_world_shift_origin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_shift_origin'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_origin' mangled-name='mien_world_origin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_origin'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-449'/>
      <parameter type-id='type-id-449'/>
      <parameter type-id='type-id-449'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_transform' mangled-name='mien_actor_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_transform'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-474'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_locals' mangled-name='mien_actor_locals' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_locals'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-169'/>
    </function-decl>
    <function-decl name='mien_actor_matrices' mangled-name='mien_actor_matrices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_matrices'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-201'/>
    </function-decl>
    <function-decl name='mien_actor_skin' mangled-name='mien_actor_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_skin'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-474'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_weights' mangled-name='mien_actor_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_weights'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-27'/>
    </function-decl>
    <function-decl name='mien_actor_morph' mangled-name='mien_actor_morph' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_morph'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_actor_bone' mangled-name='mien_actor_bone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_bone'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-498'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_think' mangled-name='mien_world_think' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_think'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_move' mangled-name='mien_world_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_move'>
      <parameter type-id='type-id-93'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_post_think' mangled-name='mien_world_post_think' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_post_think'>
      <parameter type-id='type-id-93'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_step' mangled-name='mien_world_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_step'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_swap' mangled-name='mien_actor_swap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_swap'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_replace' mangled-name='mien_world_replace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_replace'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_character_changed' mangled-name='mien_character_changed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_changed'>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-376'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_world_save' mangled-name='mien_world_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_save'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-341'/>
      <parameter type-id='type-id-504'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_release_save' mangled-name='mien_world_release_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_release_save'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-340'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_world_load_save' mangled-name='mien_world_load_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_load_save'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_signal' mangled-name='mien_actor_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_signal'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_actor_hold_signal' mangled-name='mien_actor_hold_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_hold_signal'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_release_signal' mangled-name='mien_actor_release_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_release_signal'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_settle' mangled-name='mien_actor_settle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_settle'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_why' mangled-name='mien_actor_why' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_why'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-501'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_skin' mangled-name='mien_world_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_skin'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-474'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_skin_offset' mangled-name='mien_actor_skin_offset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_skin_offset'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_find' mangled-name='mien_actor_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_find'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_world_snapshot_size' mangled-name='mien_world_snapshot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_snapshot_size'>
      <parameter type-id='type-id-433'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_snapshot' mangled-name='mien_world_snapshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_snapshot'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_restore' mangled-name='mien_world_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_restore'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_snapshot_size' mangled-name='mien_actor_snapshot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_snapshot_size'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_snapshot' mangled-name='mien_actor_snapshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_snapshot'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_restore' mangled-name='mien_actor_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_restore'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_timings' mangled-name='mien_world_timings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_timings'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-427'/>
    </function-decl>
    <var-decl name='mn_format_when' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_condition' type-id='type-id-442' visibility='default'/>
    <function-decl name='mien_world_desc_init' mangled-name='mien_world_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_desc_init'>
      <parameter type-id='type-id-503'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_world_create' mangled-name='mien_world_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_create'>
      <parameter type-id='type-id-435'/>
      <parameter type-id='type-id-502'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_destroy' mangled-name='mien_world_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_destroy'>
      <parameter type-id='type-id-93'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_world_time' mangled-name='mien_world_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_time'>
      <parameter type-id='type-id-433'/>
      <return type-id='type-id-55'/>
    </function-decl>
    <function-decl name='mien_curve_at' mangled-name='mien_curve_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_at'>
      <parameter type-id='type-id-356'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-55'/>
    </function-decl>
    <function-decl name='mien_curve_inverse' mangled-name='mien_curve_inverse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_inverse'>
      <parameter type-id='type-id-356'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-449'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_curve_parse' mangled-name='mien_curve_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_parse'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-460'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_curve_destroy' mangled-name='mien_curve_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_destroy'>
      <parameter type-id='type-id-459'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_stats_curve' mangled-name='mien_stats_curve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_curve'>
      <parameter type-id='type-id-425'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-356'/>
    </function-decl>
    <function-decl name='mien_stats_value' mangled-name='mien_stats_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_value'>
      <parameter type-id='type-id-425'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-391'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-449'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_stats_pick' mangled-name='mien_stats_pick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_pick'>
      <parameter type-id='type-id-425'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_stats_load' mangled-name='mien_stats_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_load'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-496'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_stats_load_memory' mangled-name='mien_stats_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_load_memory'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-496'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_stats_destroy' mangled-name='mien_stats_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_destroy'>
      <parameter type-id='type-id-495'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <class-decl name='mn_action_kind' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-304'/>
    <var-decl name='mn_action_director' type-id='type-id-436' visibility='default'/>
    <var-decl name='mn_action_life' type-id='type-id-436' visibility='default'/>
    <var-decl name='mn_action_player' type-id='type-id-436' visibility='default'/>
    <class-decl name='mien_input' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-251'/>
    <function-decl name='mien_action_desc_init' mangled-name='mien_action_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_action_desc_init'>
      <parameter type-id='type-id-450'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_world_add_action' mangled-name='mien_world_add_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_add_action'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-349'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_action' mangled-name='mien_actor_set_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_action'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_action' mangled-name='mien_actor_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_action'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-87'/>
    </function-decl>
    <function-decl name='mien_actor_action_state' mangled-name='mien_actor_action_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_action_state'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='mien_actor_command' mangled-name='mien_actor_command' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_command'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_command_value' mangled-name='mien_actor_command_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_command_value'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_input_route' mangled-name='mien_input_route' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_route'>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <class-decl name='mn_playable_kind' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-316'/>
    <var-decl name='mn_playable_clip' type-id='type-id-445' visibility='default'/>
    <var-decl name='mn_playable_nothing' type-id='type-id-445' visibility='default'/>
    <var-decl name='mn_playable_blend' type-id='type-id-445' visibility='default'/>
    <class-decl name='mn_controller' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-306'/>
    <var-decl name='mn_repeat_words' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_playback_verbs' type-id='type-id-52' visibility='default'/>
    <var-decl name='mn_manoeuvre_keys' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_brain_verbs' type-id='type-id-52' visibility='default'/>
    <class-decl name='mn_shape_traits' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-318'/>
    <var-decl name='mn_shapes' type-id='type-id-36' visibility='default'/>
    <class-decl name='mien_speech' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-291'/>
    <var-decl name='mn_face_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_actor_set_animator_weight' mangled-name='mien_actor_set_animator_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_animator_weight'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_enable_animator' mangled-name='mien_actor_enable_animator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_enable_animator'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-1'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_animator_target' mangled-name='mien_actor_set_animator_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_animator_target'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_animator_rotation' mangled-name='mien_actor_set_animator_rotation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_animator_rotation'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-407'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_animator_status_init' mangled-name='mien_animator_status_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_animator_status_init'>
      <parameter type-id='type-id-453'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_actor_animator' mangled-name='mien_actor_animator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_animator'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-453'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <var-decl name='mn_vrm_color_names' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_vrm_overlapped' type-id='type-id-23' visibility='default'/>
    <var-decl name='mn_view_names' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_bindings_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_actor_set_view' mangled-name='mien_actor_set_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_view'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-299'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_view_from' mangled-name='mien_actor_view_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_view_from'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-500'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_expression' mangled-name='mien_actor_set_expression' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_expression'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_expression' mangled-name='mien_actor_expression' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_expression'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_actor_value' mangled-name='mien_actor_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_value'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-27'/>
    </function-decl>
    <function-decl name='mien_actor_sprite' mangled-name='mien_actor_sprite' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_sprite'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-120'/>
    </function-decl>
    <function-decl name='mien_actor_material_changes' mangled-name='mien_actor_material_changes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_material_changes'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-381'/>
    </function-decl>
    <class-decl name='mn_kernel' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-312'/>
    <var-decl name='mn_avx2_kernel' type-id='type-id-443' visibility='default'/>
    <var-decl name='mn_plain_kernel' type-id='type-id-443' visibility='default'/>
    <var-decl name='mn_sse2_kernel' type-id='type-id-443' visibility='default'/>
    <function-decl name='mien_actor_set_feeling' mangled-name='mien_actor_set_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_feeling'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_hold_feeling' mangled-name='mien_actor_hold_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_hold_feeling'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_release_feeling' mangled-name='mien_actor_release_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_release_feeling'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_feeling' mangled-name='mien_actor_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_feeling'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_actor_set_feelings' mangled-name='mien_actor_set_feelings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_feelings'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-391'/>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_stimulate' mangled-name='mien_actor_stimulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_stimulate'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_tell' mangled-name='mien_actor_tell' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_tell'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_camera' mangled-name='mien_actor_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_camera'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-454'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_aim_camera' mangled-name='mien_actor_aim_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_aim_camera'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <var-decl name='mn_story_measures' type-id='type-id-444' visibility='default'/>
    <var-decl name='mn_phase_names' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_director_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_actor_set_visitor' mangled-name='mien_actor_set_visitor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_visitor'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-169'/>
      <parameter type-id='type-id-169'/>
      <parameter type-id='type-id-169'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_story' mangled-name='mien_actor_set_story' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_story'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_story' mangled-name='mien_actor_story' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_story'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_set_mood' mangled-name='mien_actor_set_mood' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_mood'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_mood' mangled-name='mien_actor_mood' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_mood'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_character_sound_file' mangled-name='mien_character_sound_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_sound_file'>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <var-decl name='mn_walk_grid_ways' type-id='type-id-31' visibility='default'/>
    <class-decl name='mien_recorder' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-279'/>
    <function-decl name='mien_recorder_desc_init' mangled-name='mien_recorder_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_desc_init'>
      <parameter type-id='type-id-485'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_recorder_create' mangled-name='mien_recorder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_create'>
      <parameter type-id='type-id-411'/>
      <parameter type-id='type-id-484'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_recorder_destroy' mangled-name='mien_recorder_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_destroy'>
      <parameter type-id='type-id-483'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_recorder_duration' mangled-name='mien_recorder_duration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_duration'>
      <parameter type-id='type-id-409'/>
      <return type-id='type-id-55'/>
    </function-decl>
    <function-decl name='mien_recorder_start' mangled-name='mien_recorder_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_start'>
      <parameter type-id='type-id-483'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_recorder_step' mangled-name='mien_recorder_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_step'>
      <parameter type-id='type-id-483'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-498'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_recorder_save' mangled-name='mien_recorder_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_save'>
      <parameter type-id='type-id-483'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-518'/>
      <parameter type-id='type-id-504'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_look' mangled-name='mien_actor_look' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_look'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_speak' mangled-name='mien_actor_speak' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_speak'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-423'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_speak_samples' mangled-name='mien_actor_speak_samples' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_speak_samples'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_speak_audio' mangled-name='mien_actor_speak_audio' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_speak_audio'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_cut' mangled-name='mien_speech_cut' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_cut'>
      <parameter type-id='type-id-493'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_duration' mangled-name='mien_speech_duration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_duration'>
      <parameter type-id='type-id-423'/>
      <return type-id='type-id-55'/>
    </function-decl>
    <function-decl name='mien_speech_load' mangled-name='mien_speech_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_load'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-494'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_load_memory' mangled-name='mien_speech_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_load_memory'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-494'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_create' mangled-name='mien_speech_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_create'>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-494'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_add' mangled-name='mien_speech_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_add'>
      <parameter type-id='type-id-493'/>
      <parameter type-id='type-id-231'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_append' mangled-name='mien_speech_append' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_append'>
      <parameter type-id='type-id-493'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_speech_destroy' mangled-name='mien_speech_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_destroy'>
      <parameter type-id='type-id-493'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <var-decl name='mn_playable_graph' type-id='type-id-445' visibility='default'/>
    <var-decl name='mn_graphs_controller' type-id='type-id-437' visibility='default'/>
    <function-decl name='mien_actor_graph_state' mangled-name='mien_actor_graph_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_graph_state'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <var-decl name='mn_play_flag_words' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_props_controller' type-id='type-id-437' visibility='default'/>
    <var-decl name='mn_props_verbs' type-id='type-id-52' visibility='default'/>
    <var-decl name='mn_tags_verbs' type-id='type-id-52' visibility='default'/>
    <var-decl name='mn_venue_words' type-id='type-id-25' visibility='default'/>
    <function-decl name='mien_actor_liking' mangled-name='mien_actor_liking' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_liking'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-119'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_actor_set_liking' mangled-name='mien_actor_set_liking' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_liking'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_doing' mangled-name='mien_actor_doing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_doing'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_candidate_init' mangled-name='mien_candidate_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_candidate_init'>
      <parameter type-id='type-id-455'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_actor_candidate' mangled-name='mien_actor_candidate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_candidate'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-455'/>
      <parameter type-id='type-id-501'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <var-decl name='mn_walk_controller' type-id='type-id-437' visibility='default'/>
    <var-decl name='mn_playable_gaits' type-id='type-id-445' visibility='default'/>
    <var-decl name='mn_air_controller' type-id='type-id-437' visibility='default'/>
    <var-decl name='mn_locomotion_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_actor_set_velocity' mangled-name='mien_actor_set_velocity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_velocity'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_walk_to' mangled-name='mien_actor_walk_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_walk_to'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-395'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_face' mangled-name='mien_actor_face' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_face'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_face_point' mangled-name='mien_actor_face_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_face_point'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_velocity' mangled-name='mien_actor_velocity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_velocity'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-499'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_jump' mangled-name='mien_actor_jump' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_jump'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_grounded' mangled-name='mien_actor_grounded' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_grounded'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_world_move_floor' mangled-name='mien_world_move_floor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_move_floor'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-144'/>
      <parameter type-id='type-id-144'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_reroute' mangled-name='mien_world_reroute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_reroute'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_route' mangled-name='mien_actor_route' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_route'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-431'/>
    </function-decl>
    <function-decl name='mien_actor_set_parameter' mangled-name='mien_actor_set_parameter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_parameter'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_parameter' mangled-name='mien_actor_parameter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_parameter'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_character_model_with_clips' mangled-name='mien_character_model_with_clips' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_model_with_clips'>
      <parameter type-id='type-id-354'/>
      <return type-id='type-id-386'/>
    </function-decl>
    <function-decl name='mien_play_desc_init' mangled-name='mien_play_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_play_desc_init'>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_actor_play' mangled-name='mien_actor_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_play'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-397'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_once' mangled-name='mien_actor_once' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_once'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-397'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_cancel_once' mangled-name='mien_actor_cancel_once' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_cancel_once'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_release_loop' mangled-name='mien_actor_release_loop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_release_loop'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_seek' mangled-name='mien_actor_seek' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_seek'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_play_speed' mangled-name='mien_actor_set_play_speed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_play_speed'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_layer_weight' mangled-name='mien_actor_set_layer_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_layer_weight'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_blend' mangled-name='mien_actor_set_blend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_blend'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_playback_init' mangled-name='mien_playback_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_playback_init'>
      <parameter type-id='type-id-480'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_actor_playback' mangled-name='mien_actor_playback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_playback'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-480'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_character_clip_length' mangled-name='mien_character_clip_length' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_clip_length'>
      <parameter type-id='type-id-354'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-55'/>
    </function-decl>
    <function-decl name='mien_actor_event_value' mangled-name='mien_actor_event_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_event_value'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <var-decl name='mn_format_layer' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_format_place' type-id='type-id-442' visibility='default'/>
    <var-decl name='mn_body_channel_names' type-id='type-id-11' visibility='default'/>
    <var-decl name='mn_posture_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_actor_gesture' mangled-name='mien_actor_gesture' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_gesture'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_gesturing' mangled-name='mien_actor_gesturing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_gesturing'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_set_expressiveness' mangled-name='mien_actor_set_expressiveness' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_expressiveness'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_create' mangled-name='mien_prop_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_create'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-405'/>
      <parameter type-id='type-id-481'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_destroy' mangled-name='mien_prop_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_destroy'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-119'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_set_place' mangled-name='mien_prop_set_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_set_place'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-395'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_place' mangled-name='mien_prop_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_place'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-478'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_find' mangled-name='mien_prop_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_find'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-119'/>
    </function-decl>
    <function-decl name='mien_prop_user' mangled-name='mien_prop_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_user'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-119'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_actor_use' mangled-name='mien_actor_use' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_use'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_warp' mangled-name='mien_actor_warp' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_warp'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-395'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_warp_error' mangled-name='mien_actor_warp_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_warp_error'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_leave' mangled-name='mien_actor_leave' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_leave'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_activity' mangled-name='mien_actor_activity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_activity'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-229'/>
    </function-decl>
    <function-decl name='mien_actor_carry' mangled-name='mien_actor_carry' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_carry'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_drop' mangled-name='mien_actor_drop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_drop'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_carried' mangled-name='mien_actor_carried' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_carried'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-119'/>
    </function-decl>
    <function-decl name='mien_prop_throw' mangled-name='mien_prop_throw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_throw'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_transform' mangled-name='mien_prop_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_transform'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-498'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_desc_init' mangled-name='mien_prop_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_desc_init'>
      <parameter type-id='type-id-482'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <var-decl name='mn_ragdoll_verbs' type-id='type-id-52' visibility='default'/>
    <function-decl name='mien_actor_fall' mangled-name='mien_actor_fall' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_fall'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_push' mangled-name='mien_actor_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_push'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_muscles' mangled-name='mien_actor_set_muscles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_muscles'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_recover' mangled-name='mien_actor_recover' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_recover'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_get_up' mangled-name='mien_actor_get_up' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_get_up'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_lie' mangled-name='mien_actor_lie' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_lie'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-255'/>
    </function-decl>
    <function-decl name='mien_actor_ragdoll_state' mangled-name='mien_actor_ragdoll_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_ragdoll_state'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-278'/>
    </function-decl>
    <function-decl name='mien_actor_socket' mangled-name='mien_actor_socket' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_socket'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-498'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_world_set_wind' mangled-name='mien_world_set_wind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_set_wind'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_reset_springs' mangled-name='mien_actor_reset_springs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_reset_springs'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_set_tag' mangled-name='mien_actor_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_tag'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_prop_set_tag' mangled-name='mien_prop_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_set_tag'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_has_tag' mangled-name='mien_actor_has_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_has_tag'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_prop_has_tag' mangled-name='mien_prop_has_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_has_tag'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_actor_touch' mangled-name='mien_actor_touch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_touch'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_actor_region' mangled-name='mien_actor_region' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_region'>
      <parameter type-id='type-id-433'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <var-decl name='mn_tracked_shapes' type-id='type-id-15' visibility='default'/>
    <function-decl name='mien_tracked_shape_name' mangled-name='mien_tracked_shape_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_tracked_shape_name'>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_track_face' mangled-name='mien_actor_track_face' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_track_face'>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-407'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <var-decl name='mn_gltf_alphas' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_gltf_modes' type-id='type-id-25' visibility='default'/>
    <var-decl name='mn_gltf_paths' type-id='type-id-25' visibility='default'/>
    <function-decl name='mien_model_desc_init' mangled-name='mien_model_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_desc_init'>
      <parameter type-id='type-id-477'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_model_create' mangled-name='mien_model_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_create'>
      <parameter type-id='type-id-388'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-476'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_model_load' mangled-name='mien_model_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_load'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-476'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_model_load_memory' mangled-name='mien_model_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_load_memory'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-476'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_key' mangled-name='mien_input_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_key'>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-87'/>
    </function-decl>
    <function-decl name='mien_input_feed' mangled-name='mien_input_feed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_feed'>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_feed_pointer' mangled-name='mien_input_feed_pointer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_feed_pointer'>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_feed_text' mangled-name='mien_input_feed_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_feed_text'>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_switch' mangled-name='mien_input_switch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_switch'>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-254'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_current' mangled-name='mien_input_current' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_current'>
      <parameter type-id='type-id-374'/>
      <return type-id='type-id-254'/>
    </function-decl>
    <function-decl name='mien_input_release_all' mangled-name='mien_input_release_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_release_all'>
      <parameter type-id='type-id-468'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_poll' mangled-name='mien_input_poll' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_poll'>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_input_events_lost' mangled-name='mien_input_events_lost' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_events_lost'>
      <parameter type-id='type-id-374'/>
      <return type-id='type-id-128'/>
    </function-decl>
    <function-decl name='mien_input_value' mangled-name='mien_input_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_value'>
      <parameter type-id='type-id-374'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='mien_input_load' mangled-name='mien_input_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_load'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-469'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_load_memory' mangled-name='mien_input_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_load_memory'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-469'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_input_destroy' mangled-name='mien_input_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_destroy'>
      <parameter type-id='type-id-468'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_model_destroy' mangled-name='mien_model_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_destroy'>
      <parameter type-id='type-id-475'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_model_count' mangled-name='mien_model_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_count'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-269'/>
      <return type-id='type-id-128'/>
    </function-decl>
    <function-decl name='mien_model_name' mangled-name='mien_model_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_name'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_model_find_node' mangled-name='mien_model_find_node' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_find_node'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-120'/>
    </function-decl>
    <function-decl name='mien_model_clip_times' mangled-name='mien_model_clip_times' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_clip_times'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-449'/>
      <parameter type-id='type-id-449'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_model_bounds' mangled-name='mien_model_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_bounds'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-499'/>
      <parameter type-id='type-id-499'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_model_node' mangled-name='mien_model_node' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_node'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-393'/>
    </function-decl>
    <function-decl name='mien_model_skin' mangled-name='mien_model_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_skin'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-421'/>
    </function-decl>
    <function-decl name='mien_model_mesh' mangled-name='mien_model_mesh' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_mesh'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-384'/>
    </function-decl>
    <function-decl name='mien_model_material' mangled-name='mien_model_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_material'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-379'/>
    </function-decl>
    <function-decl name='mien_model_image' mangled-name='mien_model_image' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_image'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-372'/>
    </function-decl>
    <class-decl name='mien_mask' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-258'/>
    <function-decl name='mien_mask_create' mangled-name='mien_mask_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_mask_create'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-120'/>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-473'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_mask_destroy' mangled-name='mien_mask_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_mask_destroy'>
      <parameter type-id='type-id-472'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_pose_scratch_size' mangled-name='mien_pose_scratch_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_scratch_size'>
      <parameter type-id='type-id-386'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_pose_sample' mangled-name='mien_pose_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_sample'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-399'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-498'/>
      <parameter type-id='type-id-474'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_pose_weights' mangled-name='mien_pose_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_weights'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-399'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-506'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_pose_mix' mangled-name='mien_pose_mix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_mix'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-498'/>
      <parameter type-id='type-id-169'/>
      <parameter type-id='type-id-169'/>
      <parameter type-id='type-id-180'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_pose_root_motion' mangled-name='mien_pose_root_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_root_motion'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-1'/>
      <parameter type-id='type-id-478'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_pose_compose' mangled-name='mien_pose_compose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_compose'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-169'/>
      <parameter type-id='type-id-474'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_pose_skin' mangled-name='mien_pose_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_skin'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-201'/>
      <parameter type-id='type-id-474'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_ik_solve' mangled-name='mien_ik_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ik_solve'>
      <parameter type-id='type-id-498'/>
      <parameter type-id='type-id-168'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-184'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-339'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <class-decl name='mien_rope' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-282'/>
    <function-decl name='mien_rope_desc_init' mangled-name='mien_rope_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_desc_init'>
      <parameter type-id='type-id-489'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_rope_create' mangled-name='mien_rope_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_create'>
      <parameter type-id='type-id-415'/>
      <parameter type-id='type-id-487'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_destroy' mangled-name='mien_rope_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_destroy'>
      <parameter type-id='type-id-486'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_rope_snapshot_size' mangled-name='mien_rope_snapshot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_snapshot_size'>
      <parameter type-id='type-id-413'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_snapshot' mangled-name='mien_rope_snapshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_snapshot'>
      <parameter type-id='type-id-413'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_restore' mangled-name='mien_rope_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_restore'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_move_end' mangled-name='mien_rope_move_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_move_end'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_move_hook' mangled-name='mien_rope_move_hook' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_move_hook'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_attach' mangled-name='mien_rope_attach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_attach'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_fire' mangled-name='mien_rope_fire' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_fire'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_release' mangled-name='mien_rope_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_release'>
      <parameter type-id='type-id-486'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_set_rest_length' mangled-name='mien_rope_set_rest_length' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_set_rest_length'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_reel' mangled-name='mien_rope_reel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_reel'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_set_velocity' mangled-name='mien_rope_set_velocity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_set_velocity'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_push' mangled-name='mien_rope_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_push'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_tile_changed' mangled-name='mien_rope_tile_changed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_tile_changed'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-120'/>
      <parameter type-id='type-id-120'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_step' mangled-name='mien_rope_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_step'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_take_events' mangled-name='mien_rope_take_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_take_events'>
      <parameter type-id='type-id-486'/>
      <return type-id='type-id-128'/>
    </function-decl>
    <function-decl name='mien_rope_get_status' mangled-name='mien_rope_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_get_status'>
      <parameter type-id='type-id-413'/>
      <parameter type-id='type-id-490'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_get_bend' mangled-name='mien_rope_get_bend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_get_bend'>
      <parameter type-id='type-id-413'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-488'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_save' mangled-name='mien_rope_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_save'>
      <parameter type-id='type-id-413'/>
      <parameter type-id='type-id-341'/>
      <parameter type-id='type-id-504'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_rope_release_save' mangled-name='mien_rope_release_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_release_save'>
      <parameter type-id='type-id-413'/>
      <parameter type-id='type-id-340'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_rope_load_save' mangled-name='mien_rope_load_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_load_save'>
      <parameter type-id='type-id-486'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_scene_reload' mangled-name='mien_scene_reload' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_reload'>
      <parameter type-id='type-id-491'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_scene_changed' mangled-name='mien_scene_changed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_changed'>
      <parameter type-id='type-id-419'/>
      <parameter type-id='type-id-376'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_scene_load' mangled-name='mien_scene_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_load'>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-435'/>
      <parameter type-id='type-id-492'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_scene_load_memory' mangled-name='mien_scene_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_load_memory'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-435'/>
      <parameter type-id='type-id-492'/>
      <parameter type-id='type-id-463'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-decl name='mien_scene_destroy' mangled-name='mien_scene_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_destroy'>
      <parameter type-id='type-id-491'/>
      <return type-id='type-id-516'/>
    </function-decl>
    <function-decl name='mien_scene_world' mangled-name='mien_scene_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_world'>
      <parameter type-id='type-id-419'/>
      <return type-id='type-id-93'/>
    </function-decl>
    <function-decl name='mien_scene_duration' mangled-name='mien_scene_duration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_duration'>
      <parameter type-id='type-id-419'/>
      <return type-id='type-id-55'/>
    </function-decl>
    <function-decl name='mien_scene_actor_count' mangled-name='mien_scene_actor_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_actor_count'>
      <parameter type-id='type-id-419'/>
      <return type-id='type-id-128'/>
    </function-decl>
    <function-decl name='mien_scene_actor' mangled-name='mien_scene_actor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_actor'>
      <parameter type-id='type-id-419'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_scene_step' mangled-name='mien_scene_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_step'>
      <parameter type-id='type-id-491'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-136'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-326'>
      <parameter type-id='type-id-347'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-327'>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-328'>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-55'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-329'>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-330'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-518'/>
      <parameter type-id='type-id-504'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-331'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-467'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-332'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-467'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-333'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-120'/>
      <parameter type-id='type-id-120'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-334'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-467'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-335'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-467'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-336'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-498'/>
      <parameter type-id='type-id-201'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-338'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-506'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-362'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-337'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-265'/>
      <parameter type-id='type-id-264'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-448'>
      <parameter type-id='type-id-94'/>
      <return type-id='type-id-55'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-505'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-417'/>
      <parameter type-id='type-id-499'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-128'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-507'>
      <parameter type-id='type-id-347'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-508'>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-340'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-509'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-144'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-510'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-364'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-511'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-512'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-513'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-497'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-514'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-431'/>
      <parameter type-id='type-id-499'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-295'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-128'/>
      <parameter type-id='type-id-128'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-515'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-517'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-94'/>
    </function-type>
  </abi-instr>
</abi-corpus>
