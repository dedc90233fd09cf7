<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libmien.so.1'>
  <elf-function-symbols>
    <elf-symbol name='mien_action_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_action_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_activity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_aim_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_animator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_body' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_cancel_once' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_command' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_command_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_enable_animator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_event_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_fall' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_hold_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_hold_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_leave' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_locals' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_look' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_material_changes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_matrices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_mind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_mood' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_morph' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_once' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_playback' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_push' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_ragdoll_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_recover' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_release_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_release_loop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_release_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_reset_springs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_root_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_seek' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_animator_target' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_animator_weight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_blend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_detail' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_feeling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_layer_weight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_mood' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_muscles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_play_speed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_root_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_story' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_velocity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_set_visitor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_settle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_signal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_skin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_speak' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_speak_samples' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_sprite' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_stimulate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_story' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_swap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_teleport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_use' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_walk_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_warp' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_warp_error' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_actor_why' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_animator_status_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_changed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_model' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_character_sound_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_inverse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_curve_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_debug_draw_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='mien_pose_sample' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_scratch_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_skin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_pose_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_desc_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_prop_set_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='mien_rope_move_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_move_hook' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_push' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_reel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_rope_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='mien_world_post_think' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_release_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_replace' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_set_wind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_snapshot' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_snapshot_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_think' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='mien_world_time' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='mien.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='type-id-1'/>
    <type-decl name='char' size-in-bits='8' id='type-id-2'/>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='4096' id='type-id-3'>
      <subrange length='512' type-id='type-id-4' id='type-id-5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='8832' id='type-id-7'>
      <subrange length='138' type-id='type-id-4' id='type-id-8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='256' id='type-id-9'>
      <subrange length='4' type-id='type-id-4' id='type-id-10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='320' id='type-id-11'>
      <subrange length='5' type-id='type-id-4' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='384' id='type-id-13'>
      <subrange length='6' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='448' id='type-id-15'>
      <subrange length='7' type-id='type-id-4' id='type-id-16'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='infinite' id='type-id-17'>
      <subrange length='infinite' id='type-id-18'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-19' size-in-bits='128' id='type-id-20'>
      <subrange length='2' type-id='type-id-4' id='type-id-21'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-22' size-in-bits='640' id='type-id-23'>
      <subrange length='10' type-id='type-id-4' id='type-id-24'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-25' id='type-id-26'>
      <subrange length='7' type-id='type-id-4' id='type-id-16'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-25' size-in-bits='infinite' id='type-id-27'>
      <subrange length='infinite' id='type-id-18'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-28' id='type-id-29'>
      <subrange length='16' type-id='type-id-4' id='type-id-30'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-28' id='type-id-31'>
      <subrange length='4' type-id='type-id-4' id='type-id-10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-28' id='type-id-32'>
      <subrange length='5' type-id='type-id-4' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-28' id='type-id-33'>
      <subrange length='6' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-28' size-in-bits='infinite' id='type-id-34'>
      <subrange length='infinite' id='type-id-18'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-35'/>
    <enum-decl name='mien_activity' id='type-id-36'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_ACTIVITY_NONE' value='0'/>
      <enumerator name='MIEN_ACTIVITY_WALKING' value='1'/>
      <enumerator name='MIEN_ACTIVITY_APPROACHING' value='2'/>
      <enumerator name='MIEN_ACTIVITY_ENTERING' value='3'/>
      <enumerator name='MIEN_ACTIVITY_HOLDING' value='4'/>
      <enumerator name='MIEN_ACTIVITY_LEAVING' value='5'/>
    </enum-decl>
    <enum-decl name='mien_alpha' id='type-id-38'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_ALPHA_OPAQUE' value='0'/>
      <enumerator name='MIEN_ALPHA_MASK' value='1'/>
      <enumerator name='MIEN_ALPHA_BLEND' value='2'/>
    </enum-decl>
    <enum-decl name='mien_detail' id='type-id-39'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_DETAIL_FULL' value='0'/>
      <enumerator name='MIEN_DETAIL_NO_ANIMATORS' value='1'/>
      <enumerator name='MIEN_DETAIL_THINK_ONLY' value='2'/>
    </enum-decl>
    <enum-decl name='mien_edge' id='type-id-40'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_EDGE_START' value='0'/>
      <enumerator name='MIEN_EDGE_END' value='1'/>
      <enumerator name='MIEN_EDGE_CANCELLED' value='2'/>
      <enumerator name='MIEN_EDGE_HOLD' value='3'/>
      <enumerator name='MIEN_EDGE_PASSED' value='4'/>
      <enumerator name='MIEN_EDGE_FAILED' value='5'/>
    </enum-decl>
    <enum-decl name='mien_event_kind' id='type-id-41'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_EVENT_RANGE' value='0'/>
      <enumerator name='MIEN_EVENT_ONCE' value='1'/>
      <enumerator name='MIEN_EVENT_PROP' value='2'/>
      <enumerator name='MIEN_EVENT_STORY' value='3'/>
      <enumerator name='MIEN_EVENT_ACTION' value='4'/>
      <enumerator name='MIEN_EVENT_CHECK' value='5'/>
      <enumerator name='MIEN_EVENT_SOUND' value='6'/>
      <enumerator name='MIEN_EVENT_TRIGGER' value='7'/>
      <enumerator name='MIEN_EVENT_WALK' value='8'/>
    </enum-decl>
    <enum-decl name='mien_input_kind' id='type-id-42'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_INPUT_COMMAND' value='0'/>
      <enumerator name='MIEN_INPUT_CONTROL' value='1'/>
      <enumerator name='MIEN_INPUT_POINTER' value='2'/>
      <enumerator name='MIEN_INPUT_TEXT' value='3'/>
    </enum-decl>
    <enum-decl name='mien_input_processor' id='type-id-43'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_INPUT_BINDINGS' value='0'/>
      <enumerator name='MIEN_INPUT_DESKTOP' value='1'/>
    </enum-decl>
    <enum-decl name='mien_list' id='type-id-44'>
      <underlying-type type-id='type-id-37'/>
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
    </enum-decl>
    <enum-decl name='mien_meshopt_filter' id='type-id-45'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_MESHOPT_NO_FILTER' value='0'/>
      <enumerator name='MIEN_MESHOPT_OCTAHEDRAL' value='1'/>
      <enumerator name='MIEN_MESHOPT_QUATERNION' value='2'/>
      <enumerator name='MIEN_MESHOPT_EXPONENTIAL' value='3'/>
    </enum-decl>
    <enum-decl name='mien_meshopt_mode' id='type-id-46'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_MESHOPT_ATTRIBUTES' value='0'/>
      <enumerator name='MIEN_MESHOPT_TRIANGLES' value='1'/>
      <enumerator name='MIEN_MESHOPT_INDICES' value='2'/>
    </enum-decl>
    <enum-decl name='mien_model_list' id='type-id-47'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_MODEL_NODES' value='0'/>
      <enumerator name='MIEN_MODEL_SKINS' value='1'/>
      <enumerator name='MIEN_MODEL_CLIPS' value='2'/>
      <enumerator name='MIEN_MODEL_MORPHS' value='3'/>
      <enumerator name='MIEN_MODEL_MESHES' value='4'/>
      <enumerator name='MIEN_MODEL_MATERIALS' value='5'/>
      <enumerator name='MIEN_MODEL_IMAGES' value='6'/>
    </enum-decl>
    <enum-decl name='mien_pose_blend' id='type-id-48'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_POSE_OVERRIDE' value='0'/>
      <enumerator name='MIEN_POSE_ADDITIVE' value='1'/>
    </enum-decl>
    <enum-decl name='mien_ragdoll_state' id='type-id-49'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_RAGDOLL_ANIMATED' value='0'/>
      <enumerator name='MIEN_RAGDOLL_HELD' value='1'/>
      <enumerator name='MIEN_RAGDOLL_FALLING' value='2'/>
      <enumerator name='MIEN_RAGDOLL_ASLEEP' value='3'/>
      <enumerator name='MIEN_RAGDOLL_RECOVERING' value='4'/>
    </enum-decl>
    <enum-decl name='mien_repeat' id='type-id-50'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_REPEAT_NONE' value='0'/>
      <enumerator name='MIEN_REPEAT_LOOP' value='1'/>
      <enumerator name='MIEN_REPEAT_PING_PONG' value='2'/>
    </enum-decl>
    <enum-decl name='mien_result' id='type-id-51'>
      <underlying-type type-id='type-id-37'/>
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
    <enum-decl name='mien_rope_state' id='type-id-52'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_ROPE_DETACHED' value='0'/>
      <enumerator name='MIEN_ROPE_ATTACHED' value='1'/>
      <enumerator name='MIEN_ROPE_BLOCKED' value='2'/>
      <enumerator name='MIEN_ROPE_FLYING' value='3'/>
      <enumerator name='MIEN_ROPE_FALLING' value='4'/>
      <enumerator name='MIEN_ROPE_RETURNING' value='5'/>
    </enum-decl>
    <enum-decl name='mien_verdict' id='type-id-53'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_VERDICT_SHOWN' value='0'/>
      <enumerator name='MIEN_VERDICT_FAILED' value='1'/>
      <enumerator name='MIEN_VERDICT_OUTRANKED' value='2'/>
      <enumerator name='MIEN_VERDICT_HINTED' value='3'/>
      <enumerator name='MIEN_VERDICT_EXCLUDED' value='4'/>
      <enumerator name='MIEN_VERDICT_LIMITED' value='5'/>
      <enumerator name='MIEN_VERDICT_HELD' value='6'/>
    </enum-decl>
    <enum-decl name='mien_view' id='type-id-54'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_VIEW_FRONT' value='0'/>
      <enumerator name='MIEN_VIEW_THREE_QUARTER' value='1'/>
      <enumerator name='MIEN_VIEW_SIDE' value='2'/>
    </enum-decl>
    <enum-decl name='mien_wrap' id='type-id-55'>
      <underlying-type type-id='type-id-37'/>
      <enumerator name='MIEN_WRAP_REPEAT' value='0'/>
      <enumerator name='MIEN_WRAP_CLAMP' value='1'/>
      <enumerator name='MIEN_WRAP_MIRROR' value='2'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='type-id-56'/>
    <array-type-def dimensions='1' type-id='type-id-56' size-in-bits='64' id='type-id-57'>
      <subrange length='2' type-id='type-id-4' id='type-id-21'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-56' size-in-bits='96' id='type-id-58'>
      <subrange length='3' type-id='type-id-4' id='type-id-59'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-56' size-in-bits='384' id='type-id-60'>
      <subrange length='3' type-id='type-id-4' id='type-id-59'/>
      <subrange length='4' type-id='type-id-4' id='type-id-10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-56' size-in-bits='128' id='type-id-61'>
      <subrange length='4' type-id='type-id-4' id='type-id-10'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='type-id-62'/>
    <array-type-def dimensions='1' type-id='type-id-63' size-in-bits='64' alignment-in-bits='32' id='type-id-64'>
      <subrange length='2' type-id='type-id-4' id='type-id-21'/>
    </array-type-def>
    <class-decl name='mien_action_call' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-65'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='world' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='state' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='type-id-68' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_action_desc' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-69'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='base' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='start' type-id='type-id-72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='stop' type-id='type-id-72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='think' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='post_think' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='command' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='save' type-id='type-id-76' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='load' type-id='type-id-77' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_actor_desc' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='place' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='scale' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-80'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='allocate' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='type-id-82' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_animator_status' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-83'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='weight' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='enabled' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='reached' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_box' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-84'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='center' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='half_size' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rotation' type-id='type-id-86' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_camera' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-87'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='fov' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_collision' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-88'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ray' type-id='type-id-89' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sweep' type-id='type-id-90' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_debug_draw' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-91'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='capsule' type-id='type-id-93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='box' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='show' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_error' size-in-bits='8288' is-struct='yes' visibility='default' id='type-id-96'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='code' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='line' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='column' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='file' type-id='type-id-3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4192'>
        <var-decl name='message' type-id='type-id-3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_event' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-99'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='time' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='kind' type-id='type-id-101' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='edge' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='subject' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='value' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_files' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-103'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='read' type-id='type-id-104' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='type-id-82' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_ground_desc' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-105'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='heights' type-id='type-id-19' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='boxes' type-id='type-id-107' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='columns' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='rows' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='box_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='spacing' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='origin' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='slope' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='floor' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='648'>
        <var-decl name='repeat' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_hit' size-in-bits='224' is-struct='yes' visibility='default' id='type-id-108'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='point' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='normal' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fraction' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_image' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-109'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mime_type' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='type-id-70' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_input_event' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-110'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='type-id-111' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='value' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='x' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='y' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='character' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_load_desc' size-in-bits='1088' is-struct='yes' visibility='default' id='type-id-112'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='log' type-id='type-id-113' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='files' type-id='type-id-114' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='meshopt' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='max_content_bytes' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='max_model_bytes' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='max_memory_bytes' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='max_clip_seconds' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='max_json_depth' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='max_extends_depth' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='max_nodes' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='keep_meshes' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1064'>
        <var-decl name='allow_outside_paths' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_log' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-117'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='warn' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_material' size-in-bits='2048' is-struct='yes' visibility='default' id='type-id-119'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='base_color' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='emissive' type-id='type-id-58' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='metallic' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='roughness' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='alpha_cutoff' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='alpha' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='base_color_texture' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='emissive_texture' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='metallic_roughness_texture' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='normal_texture' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1696'>
        <var-decl name='occlusion_texture' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2016'>
        <var-decl name='double_sided' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2024'>
        <var-decl name='unlit' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_material_change' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-122'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='property' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-61' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_matrix' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-123'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='m' type-id='type-id-60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_mesh' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-124'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='primitives' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='target_names' type-id='type-id-126' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='primitive_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='target_count' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_meshopt' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-127'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='decode' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_morph_target' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-129'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='positions' type-id='type-id-19' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='normals' type-id='type-id-19' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_node' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-130'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rest' type-id='type-id-131' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='parent' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='mesh' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='skin' type-id='type-id-98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_place' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-132'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='yaw' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_play_desc' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-133'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layer' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='start' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='speed' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='fade' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='repeat' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='chain' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_playback' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-135'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='clip' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='time' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fade' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='layer_weight' type-id='type-id-56' visibility='default'/>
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
    </class-decl>
    <class-decl name='mien_pose_layer' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-136'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sources' type-id='type-id-137' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mask' type-id='type-id-138' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='weight' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='blend' type-id='type-id-139' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_pose_source' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-140'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='clip' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='time' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='weight' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_primitive' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-141'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='indices' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='positions' type-id='type-id-19' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='normals' type-id='type-id-19' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='uvs' type-id='type-id-20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='colors' type-id='type-id-19' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='joints' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='weights' type-id='type-id-19' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='targets' type-id='type-id-144' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='index_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='vertex_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='material' type-id='type-id-98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_prop_desc' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-145'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='interaction' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='place' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='exit' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='trigger_center' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='trigger_size' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='trigger_radius' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='has_exit' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_quat' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-146'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='w' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_recorder_desc' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-147'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parts' type-id='type-id-126' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rest' type-id='type-id-148' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='part_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='rate' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='max_seconds' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_bend' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-149'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='at' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='tile_x' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='tile_y' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sliding' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_desc' size-in-bits='1472' is-struct='yes' visibility='default' id='type-id-151'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='is_solid' type-id='type-id-152' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='user' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tile_size' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='gravity' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stiffness' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='damping' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='range' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='shortest' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='hook_speed' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='return_speed' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='slide_time' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='mass' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='body_size' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='drag' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='seed' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='max_bends' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='search_limit' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='hook_falls' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_status' size-in-bits='1152' is-struct='yes' visibility='default' id='type-id-153'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='hook' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='position' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='velocity' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='force' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='hook_force' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='length' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='rest_length' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='tension' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='state' type-id='type-id-154' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='bend_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='grounded' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_rope_vector' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-155'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-35' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-35' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_skin' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-156'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='joints' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='inverse_binds' type-id='type-id-157' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_texture' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-158'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='uv_set' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wrap' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='type-id-57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='scale' type-id='type-id-57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rotation' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='nearest' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_transform' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-159'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='translation' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='scale' type-id='type-id-85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_vec3' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-160'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='type-id-56' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_why' size-in-bits='4224' is-struct='yes' visibility='default' id='type-id-161'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cause' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='verdict' type-id='type-id-162' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='strength' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='mien_world_desc' size-in-bits='832' is-struct='yes' visibility='default' id='type-id-163'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='collision' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='parallel_for' type-id='type-id-165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='parallel_user' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='seed' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='gravity' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='worker_count' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='max_events' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='max_props' type-id='type-id-95' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='type-id-62' id='type-id-166'/>
    <typedef-decl name='__uint16_t' type-id='type-id-167' id='type-id-168'/>
    <typedef-decl name='__uint32_t' type-id='type-id-169' id='type-id-170'/>
    <typedef-decl name='__uint64_t' type-id='type-id-4' id='type-id-171'/>
    <typedef-decl name='int32_t' type-id='type-id-166' id='type-id-98'/>
    <typedef-decl name='mien_action_call' type-id='type-id-65' id='type-id-172'/>
    <typedef-decl name='mien_action_desc' type-id='type-id-69' id='type-id-173'/>
    <typedef-decl name='mien_activity' type-id='type-id-36' id='type-id-174'/>
    <typedef-decl name='mien_actor' type-id='type-id-95' id='type-id-68'/>
    <typedef-decl name='mien_actor_desc' type-id='type-id-78' id='type-id-175'/>
    <typedef-decl name='mien_allocator' type-id='type-id-80' id='type-id-106'/>
    <typedef-decl name='mien_alpha' type-id='type-id-38' id='type-id-120'/>
    <typedef-decl name='mien_animator_status' type-id='type-id-83' id='type-id-176'/>
    <typedef-decl name='mien_box' type-id='type-id-84' id='type-id-177'/>
    <typedef-decl name='mien_camera' type-id='type-id-87' id='type-id-178'/>
    <typedef-decl name='mien_character' type-id='type-id-179' id='type-id-180'/>
    <typedef-decl name='mien_collision' type-id='type-id-88' id='type-id-164'/>
    <typedef-decl name='mien_curve' type-id='type-id-181' id='type-id-182'/>
    <typedef-decl name='mien_debug_draw' type-id='type-id-91' id='type-id-183'/>
    <typedef-decl name='mien_detail' type-id='type-id-39' id='type-id-184'/>
    <typedef-decl name='mien_edge' type-id='type-id-40' id='type-id-102'/>
    <typedef-decl name='mien_error' type-id='type-id-96' id='type-id-185'/>
    <typedef-decl name='mien_event' type-id='type-id-99' id='type-id-186'/>
    <typedef-decl name='mien_event_kind' type-id='type-id-41' id='type-id-101'/>
    <typedef-decl name='mien_files' type-id='type-id-103' id='type-id-114'/>
    <typedef-decl name='mien_ground' type-id='type-id-187' id='type-id-188'/>
    <typedef-decl name='mien_ground_desc' type-id='type-id-105' id='type-id-189'/>
    <typedef-decl name='mien_hit' type-id='type-id-108' id='type-id-190'/>
    <typedef-decl name='mien_image' type-id='type-id-109' id='type-id-191'/>
    <typedef-decl name='mien_input' type-id='type-id-192' id='type-id-193'/>
    <typedef-decl name='mien_input_event' type-id='type-id-110' id='type-id-194'/>
    <typedef-decl name='mien_input_kind' type-id='type-id-42' id='type-id-111'/>
    <typedef-decl name='mien_input_processor' type-id='type-id-43' id='type-id-195'/>
    <typedef-decl name='mien_list' type-id='type-id-44' id='type-id-196'/>
    <typedef-decl name='mien_load_desc' type-id='type-id-112' id='type-id-197'/>
    <typedef-decl name='mien_log' type-id='type-id-117' id='type-id-113'/>
    <typedef-decl name='mien_mask' type-id='type-id-198' id='type-id-199'/>
    <typedef-decl name='mien_material' type-id='type-id-119' id='type-id-200'/>
    <typedef-decl name='mien_material_change' type-id='type-id-122' id='type-id-201'/>
    <typedef-decl name='mien_matrix' type-id='type-id-123' id='type-id-202'/>
    <typedef-decl name='mien_mesh' type-id='type-id-124' id='type-id-203'/>
    <typedef-decl name='mien_meshopt' type-id='type-id-127' id='type-id-115'/>
    <typedef-decl name='mien_meshopt_filter' type-id='type-id-45' id='type-id-204'/>
    <typedef-decl name='mien_meshopt_mode' type-id='type-id-46' id='type-id-205'/>
    <typedef-decl name='mien_model' type-id='type-id-206' id='type-id-207'/>
    <typedef-decl name='mien_model_list' type-id='type-id-47' id='type-id-208'/>
    <typedef-decl name='mien_morph_target' type-id='type-id-129' id='type-id-209'/>
    <typedef-decl name='mien_name' type-id='type-id-116' id='type-id-100'/>
    <typedef-decl name='mien_node' type-id='type-id-130' id='type-id-210'/>
    <typedef-decl name='mien_place' type-id='type-id-132' id='type-id-79'/>
    <typedef-decl name='mien_play_desc' type-id='type-id-133' id='type-id-211'/>
    <typedef-decl name='mien_playback' type-id='type-id-135' id='type-id-212'/>
    <typedef-decl name='mien_pose_blend' type-id='type-id-48' id='type-id-139'/>
    <typedef-decl name='mien_pose_layer' type-id='type-id-136' id='type-id-213'/>
    <typedef-decl name='mien_pose_source' type-id='type-id-140' id='type-id-214'/>
    <typedef-decl name='mien_primitive' type-id='type-id-141' id='type-id-215'/>
    <typedef-decl name='mien_prop' type-id='type-id-95' id='type-id-216'/>
    <typedef-decl name='mien_prop_desc' type-id='type-id-145' id='type-id-217'/>
    <typedef-decl name='mien_quat' type-id='type-id-146' id='type-id-86'/>
    <typedef-decl name='mien_ragdoll_state' type-id='type-id-49' id='type-id-218'/>
    <typedef-decl name='mien_recorder' type-id='type-id-219' id='type-id-220'/>
    <typedef-decl name='mien_recorder_desc' type-id='type-id-147' id='type-id-221'/>
    <typedef-decl name='mien_repeat' type-id='type-id-50' id='type-id-134'/>
    <typedef-decl name='mien_result' type-id='type-id-51' id='type-id-97'/>
    <typedef-decl name='mien_rope' type-id='type-id-222' id='type-id-223'/>
    <typedef-decl name='mien_rope_bend' type-id='type-id-149' id='type-id-224'/>
    <typedef-decl name='mien_rope_desc' type-id='type-id-151' id='type-id-225'/>
    <typedef-decl name='mien_rope_state' type-id='type-id-52' id='type-id-154'/>
    <typedef-decl name='mien_rope_status' type-id='type-id-153' id='type-id-226'/>
    <typedef-decl name='mien_rope_vector' type-id='type-id-155' id='type-id-150'/>
    <typedef-decl name='mien_scene' type-id='type-id-227' id='type-id-228'/>
    <typedef-decl name='mien_skin' type-id='type-id-156' id='type-id-229'/>
    <typedef-decl name='mien_speech' type-id='type-id-230' id='type-id-231'/>
    <typedef-decl name='mien_stats' type-id='type-id-232' id='type-id-233'/>
    <typedef-decl name='mien_task' type-id='type-id-234' id='type-id-235'/>
    <typedef-decl name='mien_texture' type-id='type-id-158' id='type-id-121'/>
    <typedef-decl name='mien_transform' type-id='type-id-159' id='type-id-131'/>
    <typedef-decl name='mien_vec3' type-id='type-id-160' id='type-id-85'/>
    <typedef-decl name='mien_verdict' type-id='type-id-53' id='type-id-162'/>
    <typedef-decl name='mien_view' type-id='type-id-54' id='type-id-236'/>
    <typedef-decl name='mien_why' type-id='type-id-161' id='type-id-237'/>
    <typedef-decl name='mien_world' type-id='type-id-238' id='type-id-239'/>
    <typedef-decl name='mien_world_desc' type-id='type-id-163' id='type-id-240'/>
    <typedef-decl name='mien_wrap' type-id='type-id-55' id='type-id-63'/>
    <typedef-decl name='mn_action_kind' type-id='type-id-241' id='type-id-242'/>
    <typedef-decl name='mn_format' type-id='type-id-243' id='type-id-244'/>
    <typedef-decl name='mn_kernel' type-id='type-id-245' id='type-id-246'/>
    <typedef-decl name='mn_part' type-id='type-id-247' id='type-id-248'/>
    <typedef-decl name='mn_standard_file' type-id='type-id-249' id='type-id-250'/>
    <typedef-decl name='mn_verb' type-id='type-id-251' id='type-id-252'/>
    <typedef-decl name='size_t' type-id='type-id-4' id='type-id-70'/>
    <typedef-decl name='uint16_t' type-id='type-id-168' id='type-id-253'/>
    <typedef-decl name='uint32_t' type-id='type-id-170' id='type-id-95'/>
    <typedef-decl name='uint64_t' type-id='type-id-171' id='type-id-116'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-37'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-169'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-4'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='type-id-167'/>
    <pointer-type-def type-id='type-id-254' size-in-bits='64' id='type-id-74'/>
    <pointer-type-def type-id='type-id-255' size-in-bits='64' id='type-id-77'/>
    <pointer-type-def type-id='type-id-256' size-in-bits='64' id='type-id-73'/>
    <pointer-type-def type-id='type-id-257' size-in-bits='64' id='type-id-75'/>
    <pointer-type-def type-id='type-id-258' size-in-bits='64' id='type-id-104'/>
    <pointer-type-def type-id='type-id-259' size-in-bits='64' id='type-id-90'/>
    <pointer-type-def type-id='type-id-260' size-in-bits='64' id='type-id-89'/>
    <pointer-type-def type-id='type-id-261' size-in-bits='64' id='type-id-152'/>
    <pointer-type-def type-id='type-id-262' size-in-bits='64' id='type-id-128'/>
    <pointer-type-def type-id='type-id-1' size-in-bits='64' id='type-id-263'/>
    <pointer-type-def type-id='type-id-2' size-in-bits='64' id='type-id-264'/>
    <pointer-type-def type-id='type-id-264' size-in-bits='64' id='type-id-265'/>
    <qualified-type-def type-id='type-id-2' const='yes' id='type-id-266'/>
    <pointer-type-def type-id='type-id-266' size-in-bits='64' id='type-id-71'/>
    <qualified-type-def type-id='type-id-71' const='yes' id='type-id-6'/>
    <pointer-type-def type-id='type-id-6' size-in-bits='64' id='type-id-126'/>
    <pointer-type-def type-id='type-id-71' size-in-bits='64' id='type-id-267'/>
    <qualified-type-def type-id='type-id-56' const='yes' id='type-id-268'/>
    <pointer-type-def type-id='type-id-268' size-in-bits='64' id='type-id-19'/>
    <qualified-type-def type-id='type-id-98' const='yes' id='type-id-269'/>
    <pointer-type-def type-id='type-id-269' size-in-bits='64' id='type-id-270'/>
    <qualified-type-def type-id='type-id-172' const='yes' id='type-id-271'/>
    <pointer-type-def type-id='type-id-271' size-in-bits='64' id='type-id-272'/>
    <qualified-type-def type-id='type-id-173' const='yes' id='type-id-273'/>
    <pointer-type-def type-id='type-id-273' size-in-bits='64' id='type-id-274'/>
    <qualified-type-def type-id='type-id-175' const='yes' id='type-id-275'/>
    <pointer-type-def type-id='type-id-275' size-in-bits='64' id='type-id-276'/>
    <qualified-type-def type-id='type-id-177' const='yes' id='type-id-277'/>
    <pointer-type-def type-id='type-id-277' size-in-bits='64' id='type-id-107'/>
    <qualified-type-def type-id='type-id-180' const='yes' id='type-id-278'/>
    <pointer-type-def type-id='type-id-278' size-in-bits='64' id='type-id-279'/>
    <qualified-type-def type-id='type-id-182' const='yes' id='type-id-280'/>
    <pointer-type-def type-id='type-id-280' size-in-bits='64' id='type-id-281'/>
    <qualified-type-def type-id='type-id-183' const='yes' id='type-id-282'/>
    <pointer-type-def type-id='type-id-282' size-in-bits='64' id='type-id-283'/>
    <qualified-type-def type-id='type-id-185' const='yes' id='type-id-284'/>
    <pointer-type-def type-id='type-id-284' size-in-bits='64' id='type-id-285'/>
    <qualified-type-def type-id='type-id-186' const='yes' id='type-id-286'/>
    <pointer-type-def type-id='type-id-286' size-in-bits='64' id='type-id-287'/>
    <qualified-type-def type-id='type-id-188' const='yes' id='type-id-288'/>
    <pointer-type-def type-id='type-id-288' size-in-bits='64' id='type-id-289'/>
    <qualified-type-def type-id='type-id-189' const='yes' id='type-id-290'/>
    <pointer-type-def type-id='type-id-290' size-in-bits='64' id='type-id-291'/>
    <qualified-type-def type-id='type-id-191' const='yes' id='type-id-292'/>
    <pointer-type-def type-id='type-id-292' size-in-bits='64' id='type-id-293'/>
    <qualified-type-def type-id='type-id-193' const='yes' id='type-id-294'/>
    <pointer-type-def type-id='type-id-294' size-in-bits='64' id='type-id-295'/>
    <qualified-type-def type-id='type-id-197' const='yes' id='type-id-296'/>
    <pointer-type-def type-id='type-id-296' size-in-bits='64' id='type-id-297'/>
    <qualified-type-def type-id='type-id-199' const='yes' id='type-id-298'/>
    <pointer-type-def type-id='type-id-298' size-in-bits='64' id='type-id-138'/>
    <qualified-type-def type-id='type-id-200' const='yes' id='type-id-299'/>
    <pointer-type-def type-id='type-id-299' size-in-bits='64' id='type-id-300'/>
    <qualified-type-def type-id='type-id-201' const='yes' id='type-id-301'/>
    <pointer-type-def type-id='type-id-301' size-in-bits='64' id='type-id-302'/>
    <qualified-type-def type-id='type-id-202' const='yes' id='type-id-303'/>
    <pointer-type-def type-id='type-id-303' size-in-bits='64' id='type-id-157'/>
    <qualified-type-def type-id='type-id-203' const='yes' id='type-id-304'/>
    <pointer-type-def type-id='type-id-304' size-in-bits='64' id='type-id-305'/>
    <qualified-type-def type-id='type-id-207' const='yes' id='type-id-306'/>
    <pointer-type-def type-id='type-id-306' size-in-bits='64' id='type-id-307'/>
    <qualified-type-def type-id='type-id-209' const='yes' id='type-id-308'/>
    <pointer-type-def type-id='type-id-308' size-in-bits='64' id='type-id-144'/>
    <qualified-type-def type-id='type-id-100' const='yes' id='type-id-309'/>
    <pointer-type-def type-id='type-id-309' size-in-bits='64' id='type-id-310'/>
    <qualified-type-def type-id='type-id-210' const='yes' id='type-id-311'/>
    <pointer-type-def type-id='type-id-311' size-in-bits='64' id='type-id-312'/>
    <qualified-type-def type-id='type-id-79' const='yes' id='type-id-313'/>
    <pointer-type-def type-id='type-id-313' size-in-bits='64' id='type-id-314'/>
    <qualified-type-def type-id='type-id-211' const='yes' id='type-id-315'/>
    <pointer-type-def type-id='type-id-315' size-in-bits='64' id='type-id-316'/>
    <qualified-type-def type-id='type-id-213' const='yes' id='type-id-317'/>
    <pointer-type-def type-id='type-id-317' size-in-bits='64' id='type-id-318'/>
    <qualified-type-def type-id='type-id-214' const='yes' id='type-id-319'/>
    <pointer-type-def type-id='type-id-319' size-in-bits='64' id='type-id-137'/>
    <qualified-type-def type-id='type-id-215' const='yes' id='type-id-320'/>
    <pointer-type-def type-id='type-id-320' size-in-bits='64' id='type-id-321'/>
    <qualified-type-def type-id='type-id-321' const='yes' id='type-id-322'/>
    <pointer-type-def type-id='type-id-322' size-in-bits='64' id='type-id-125'/>
    <qualified-type-def type-id='type-id-217' const='yes' id='type-id-323'/>
    <pointer-type-def type-id='type-id-323' size-in-bits='64' id='type-id-324'/>
    <qualified-type-def type-id='type-id-220' const='yes' id='type-id-325'/>
    <pointer-type-def type-id='type-id-325' size-in-bits='64' id='type-id-326'/>
    <qualified-type-def type-id='type-id-221' const='yes' id='type-id-327'/>
    <pointer-type-def type-id='type-id-327' size-in-bits='64' id='type-id-328'/>
    <qualified-type-def type-id='type-id-223' const='yes' id='type-id-329'/>
    <pointer-type-def type-id='type-id-329' size-in-bits='64' id='type-id-330'/>
    <qualified-type-def type-id='type-id-225' const='yes' id='type-id-331'/>
    <pointer-type-def type-id='type-id-331' size-in-bits='64' id='type-id-332'/>
    <qualified-type-def type-id='type-id-228' const='yes' id='type-id-333'/>
    <pointer-type-def type-id='type-id-333' size-in-bits='64' id='type-id-334'/>
    <qualified-type-def type-id='type-id-229' const='yes' id='type-id-335'/>
    <pointer-type-def type-id='type-id-335' size-in-bits='64' id='type-id-336'/>
    <qualified-type-def type-id='type-id-231' const='yes' id='type-id-337'/>
    <pointer-type-def type-id='type-id-337' size-in-bits='64' id='type-id-338'/>
    <qualified-type-def type-id='type-id-233' const='yes' id='type-id-339'/>
    <pointer-type-def type-id='type-id-339' size-in-bits='64' id='type-id-340'/>
    <qualified-type-def type-id='type-id-131' const='yes' id='type-id-341'/>
    <pointer-type-def type-id='type-id-341' size-in-bits='64' id='type-id-148'/>
    <qualified-type-def type-id='type-id-85' const='yes' id='type-id-342'/>
    <pointer-type-def type-id='type-id-342' size-in-bits='64' id='type-id-343'/>
    <qualified-type-def type-id='type-id-239' const='yes' id='type-id-344'/>
    <pointer-type-def type-id='type-id-344' size-in-bits='64' id='type-id-345'/>
    <qualified-type-def type-id='type-id-240' const='yes' id='type-id-346'/>
    <pointer-type-def type-id='type-id-346' size-in-bits='64' id='type-id-347'/>
    <qualified-type-def type-id='type-id-242' const='yes' id='type-id-348'/>
    <qualified-type-def type-id='type-id-244' const='yes' id='type-id-349'/>
    <qualified-type-def type-id='type-id-246' const='yes' id='type-id-350'/>
    <qualified-type-def type-id='type-id-248' const='yes' id='type-id-351'/>
    <pointer-type-def type-id='type-id-351' size-in-bits='64' id='type-id-352'/>
    <qualified-type-def type-id='type-id-352' const='yes' id='type-id-22'/>
    <qualified-type-def type-id='type-id-250' const='yes' id='type-id-25'/>
    <qualified-type-def type-id='type-id-252' const='yes' id='type-id-28'/>
    <qualified-type-def type-id='type-id-253' const='yes' id='type-id-353'/>
    <pointer-type-def type-id='type-id-353' size-in-bits='64' id='type-id-143'/>
    <qualified-type-def type-id='type-id-95' const='yes' id='type-id-354'/>
    <pointer-type-def type-id='type-id-354' size-in-bits='64' id='type-id-142'/>
    <pointer-type-def type-id='type-id-35' size-in-bits='64' id='type-id-355'/>
    <pointer-type-def type-id='type-id-56' size-in-bits='64' id='type-id-356'/>
    <pointer-type-def type-id='type-id-173' size-in-bits='64' id='type-id-357'/>
    <pointer-type-def type-id='type-id-68' size-in-bits='64' id='type-id-358'/>
    <pointer-type-def type-id='type-id-175' size-in-bits='64' id='type-id-359'/>
    <pointer-type-def type-id='type-id-176' size-in-bits='64' id='type-id-360'/>
    <pointer-type-def type-id='type-id-178' size-in-bits='64' id='type-id-361'/>
    <pointer-type-def type-id='type-id-180' size-in-bits='64' id='type-id-362'/>
    <pointer-type-def type-id='type-id-362' size-in-bits='64' id='type-id-363'/>
    <pointer-type-def type-id='type-id-164' size-in-bits='64' id='type-id-364'/>
    <pointer-type-def type-id='type-id-182' size-in-bits='64' id='type-id-365'/>
    <pointer-type-def type-id='type-id-365' size-in-bits='64' id='type-id-366'/>
    <pointer-type-def type-id='type-id-183' size-in-bits='64' id='type-id-367'/>
    <pointer-type-def type-id='type-id-185' size-in-bits='64' id='type-id-368'/>
    <pointer-type-def type-id='type-id-188' size-in-bits='64' id='type-id-369'/>
    <pointer-type-def type-id='type-id-369' size-in-bits='64' id='type-id-370'/>
    <pointer-type-def type-id='type-id-189' size-in-bits='64' id='type-id-371'/>
    <pointer-type-def type-id='type-id-190' size-in-bits='64' id='type-id-372'/>
    <pointer-type-def type-id='type-id-193' size-in-bits='64' id='type-id-373'/>
    <pointer-type-def type-id='type-id-373' size-in-bits='64' id='type-id-374'/>
    <pointer-type-def type-id='type-id-194' size-in-bits='64' id='type-id-375'/>
    <pointer-type-def type-id='type-id-197' size-in-bits='64' id='type-id-376'/>
    <pointer-type-def type-id='type-id-199' size-in-bits='64' id='type-id-377'/>
    <pointer-type-def type-id='type-id-377' size-in-bits='64' id='type-id-378'/>
    <pointer-type-def type-id='type-id-202' size-in-bits='64' id='type-id-379'/>
    <pointer-type-def type-id='type-id-207' size-in-bits='64' id='type-id-380'/>
    <pointer-type-def type-id='type-id-380' size-in-bits='64' id='type-id-381'/>
    <pointer-type-def type-id='type-id-79' size-in-bits='64' id='type-id-382'/>
    <pointer-type-def type-id='type-id-211' size-in-bits='64' id='type-id-383'/>
    <pointer-type-def type-id='type-id-212' size-in-bits='64' id='type-id-384'/>
    <pointer-type-def type-id='type-id-216' size-in-bits='64' id='type-id-385'/>
    <pointer-type-def type-id='type-id-217' size-in-bits='64' id='type-id-386'/>
    <pointer-type-def type-id='type-id-220' size-in-bits='64' id='type-id-387'/>
    <pointer-type-def type-id='type-id-387' size-in-bits='64' id='type-id-388'/>
    <pointer-type-def type-id='type-id-221' size-in-bits='64' id='type-id-389'/>
    <pointer-type-def type-id='type-id-223' size-in-bits='64' id='type-id-390'/>
    <pointer-type-def type-id='type-id-390' size-in-bits='64' id='type-id-391'/>
    <pointer-type-def type-id='type-id-224' size-in-bits='64' id='type-id-392'/>
    <pointer-type-def type-id='type-id-225' size-in-bits='64' id='type-id-393'/>
    <pointer-type-def type-id='type-id-226' size-in-bits='64' id='type-id-394'/>
    <pointer-type-def type-id='type-id-228' size-in-bits='64' id='type-id-395'/>
    <pointer-type-def type-id='type-id-395' size-in-bits='64' id='type-id-396'/>
    <pointer-type-def type-id='type-id-231' size-in-bits='64' id='type-id-397'/>
    <pointer-type-def type-id='type-id-397' size-in-bits='64' id='type-id-398'/>
    <pointer-type-def type-id='type-id-233' size-in-bits='64' id='type-id-399'/>
    <pointer-type-def type-id='type-id-399' size-in-bits='64' id='type-id-400'/>
    <pointer-type-def type-id='type-id-235' size-in-bits='64' id='type-id-401'/>
    <pointer-type-def type-id='type-id-131' size-in-bits='64' id='type-id-402'/>
    <pointer-type-def type-id='type-id-85' size-in-bits='64' id='type-id-403'/>
    <pointer-type-def type-id='type-id-237' size-in-bits='64' id='type-id-404'/>
    <pointer-type-def type-id='type-id-239' size-in-bits='64' id='type-id-66'/>
    <pointer-type-def type-id='type-id-66' size-in-bits='64' id='type-id-405'/>
    <pointer-type-def type-id='type-id-240' size-in-bits='64' id='type-id-406'/>
    <pointer-type-def type-id='type-id-70' size-in-bits='64' id='type-id-407'/>
    <pointer-type-def type-id='type-id-95' size-in-bits='64' id='type-id-408'/>
    <pointer-type-def type-id='type-id-409' size-in-bits='64' id='type-id-72'/>
    <pointer-type-def type-id='type-id-410' size-in-bits='64' id='type-id-76'/>
    <pointer-type-def type-id='type-id-411' size-in-bits='64' id='type-id-94'/>
    <pointer-type-def type-id='type-id-412' size-in-bits='64' id='type-id-118'/>
    <pointer-type-def type-id='type-id-413' size-in-bits='64' id='type-id-93'/>
    <pointer-type-def type-id='type-id-414' size-in-bits='64' id='type-id-92'/>
    <pointer-type-def type-id='type-id-415' size-in-bits='64' id='type-id-165'/>
    <pointer-type-def type-id='type-id-416' size-in-bits='64' id='type-id-82'/>
    <pointer-type-def type-id='type-id-417' size-in-bits='64' id='type-id-67'/>
    <pointer-type-def type-id='type-id-418' size-in-bits='64' id='type-id-81'/>
    <pointer-type-def type-id='type-id-67' size-in-bits='64' id='type-id-419'/>
    <type-decl name='void' id='type-id-417'/>
    <class-decl name='mn_kernel' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-245'/>
    <var-decl name='mn_avx2_kernel' type-id='type-id-350' visibility='default'/>
    <var-decl name='mn_plain_kernel' type-id='type-id-350' visibility='default'/>
    <var-decl name='mn_sse2_kernel' type-id='type-id-350' visibility='default'/>
    <function-decl name='mien_ik_solve' mangled-name='mien_ik_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ik_solve'>
      <parameter type-id='type-id-402'/>
      <parameter type-id='type-id-270'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-263'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_version' mangled-name='mien_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_version'>
      <return type-id='type-id-71'/>
    </function-decl>
    <function-decl name='mien_result_text' mangled-name='mien_result_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_result_text'>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-71'/>
    </function-decl>
    <function-decl name='mien_load_desc_init' mangled-name='mien_load_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_load_desc_init'>
      <parameter type-id='type-id-376'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_name_of' mangled-name='mien_name_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_name_of'>
      <parameter type-id='type-id-71'/>
      <return type-id='type-id-100'/>
    </function-decl>
    <class-decl name='mn_standard_file' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-249'/>
    <var-decl name='mn_standard_files' type-id='type-id-27' visibility='default'/>
    <class-decl name='mien_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-206'/>
    <var-decl name='mn_curve_interpolations' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_curve_bounds' type-id='type-id-17' visibility='default'/>
    <class-decl name='mien_curve' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-181'/>
    <var-decl name='mn_vrm_color_names' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_view_names' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_repeat_words' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_borrower_words' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_activity_words' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_leaving_words' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_order_words' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_stage_words' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_play_flag_words' type-id='type-id-17' visibility='default'/>
    <function-decl name='mien_prop_desc_init' mangled-name='mien_prop_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_desc_init'>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <class-decl name='mn_format' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-243'/>
    <var-decl name='mn_format_content' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_brain' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_director' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_input' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_mixers' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_rope' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_stats' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_animators_body' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_bindings_body' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_motion_body' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_ragdoll_body' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_model_body' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_director_scene' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_ground_scene' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_motion_scene' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_picture_scene' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_animators_cues' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_brain_cues' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_motion_cues' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_ragdoll_cues' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_director_cues' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_cue' type-id='type-id-349' visibility='default'/>
    <var-decl name='mn_format_curve' type-id='type-id-349' visibility='default'/>
    <function-decl name='mien_curve_at' mangled-name='mien_curve_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_at'>
      <parameter type-id='type-id-281'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-35'/>
    </function-decl>
    <function-decl name='mien_curve_inverse' mangled-name='mien_curve_inverse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_inverse'>
      <parameter type-id='type-id-281'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-355'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_curve_parse' mangled-name='mien_curve_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_parse'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-366'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_curve_destroy' mangled-name='mien_curve_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_curve_destroy'>
      <parameter type-id='type-id-365'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <var-decl name='mn_bindable_controls' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_axis_names' type-id='type-id-9' visibility='default'/>
    <class-decl name='mien_stats' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-232'/>
    <function-decl name='mien_stats_curve' mangled-name='mien_stats_curve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_curve'>
      <parameter type-id='type-id-340'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-281'/>
    </function-decl>
    <function-decl name='mien_stats_value' mangled-name='mien_stats_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_value'>
      <parameter type-id='type-id-340'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-310'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-355'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_stats_pick' mangled-name='mien_stats_pick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_pick'>
      <parameter type-id='type-id-340'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-267'/>
      <parameter type-id='type-id-267'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_stats_load' mangled-name='mien_stats_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_load'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-400'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_stats_load_memory' mangled-name='mien_stats_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_load_memory'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-400'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_stats_destroy' mangled-name='mien_stats_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_stats_destroy'>
      <parameter type-id='type-id-399'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <var-decl name='mn_phase_names' type-id='type-id-17' visibility='default'/>
    <class-decl name='mien_recorder' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-219'/>
    <function-decl name='mien_recorder_desc_init' mangled-name='mien_recorder_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_desc_init'>
      <parameter type-id='type-id-389'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_recorder_create' mangled-name='mien_recorder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_create'>
      <parameter type-id='type-id-328'/>
      <parameter type-id='type-id-388'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_recorder_destroy' mangled-name='mien_recorder_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_destroy'>
      <parameter type-id='type-id-387'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_recorder_duration' mangled-name='mien_recorder_duration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_duration'>
      <parameter type-id='type-id-326'/>
      <return type-id='type-id-35'/>
    </function-decl>
    <function-decl name='mien_recorder_start' mangled-name='mien_recorder_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_start'>
      <parameter type-id='type-id-387'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_recorder_step' mangled-name='mien_recorder_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_step'>
      <parameter type-id='type-id-387'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-402'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_recorder_save' mangled-name='mien_recorder_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_recorder_save'>
      <parameter type-id='type-id-387'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-419'/>
      <parameter type-id='type-id-407'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <class-decl name='mien_speech' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-230'/>
    <function-decl name='mien_speech_duration' mangled-name='mien_speech_duration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_duration'>
      <parameter type-id='type-id-338'/>
      <return type-id='type-id-35'/>
    </function-decl>
    <function-decl name='mien_speech_load' mangled-name='mien_speech_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_load'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-398'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_speech_load_memory' mangled-name='mien_speech_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_load_memory'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-398'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_speech_destroy' mangled-name='mien_speech_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_speech_destroy'>
      <parameter type-id='type-id-397'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <var-decl name='mn_gltf_alphas' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_gltf_modes' type-id='type-id-17' visibility='default'/>
    <var-decl name='mn_gltf_paths' type-id='type-id-17' visibility='default'/>
    <function-decl name='mien_model_load' mangled-name='mien_model_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_load'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-381'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_model_load_memory' mangled-name='mien_model_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_load_memory'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-381'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_model_destroy' mangled-name='mien_model_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_destroy'>
      <parameter type-id='type-id-380'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_model_count' mangled-name='mien_model_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_count'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-208'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_model_name' mangled-name='mien_model_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_name'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-208'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-71'/>
    </function-decl>
    <function-decl name='mien_model_find_node' mangled-name='mien_model_find_node' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_find_node'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-71'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_model_clip_times' mangled-name='mien_model_clip_times' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_clip_times'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-355'/>
      <parameter type-id='type-id-355'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_model_bounds' mangled-name='mien_model_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_bounds'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-403'/>
      <parameter type-id='type-id-403'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_model_node' mangled-name='mien_model_node' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_node'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-312'/>
    </function-decl>
    <function-decl name='mien_model_skin' mangled-name='mien_model_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_skin'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-336'/>
    </function-decl>
    <function-decl name='mien_model_mesh' mangled-name='mien_model_mesh' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_mesh'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-305'/>
    </function-decl>
    <function-decl name='mien_model_material' mangled-name='mien_model_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_material'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-300'/>
    </function-decl>
    <function-decl name='mien_model_image' mangled-name='mien_model_image' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_model_image'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-293'/>
    </function-decl>
    <class-decl name='mien_mask' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-198'/>
    <function-decl name='mien_mask_create' mangled-name='mien_mask_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_mask_create'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-19'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-378'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_mask_destroy' mangled-name='mien_mask_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_mask_destroy'>
      <parameter type-id='type-id-377'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_pose_scratch_size' mangled-name='mien_pose_scratch_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_scratch_size'>
      <parameter type-id='type-id-307'/>
      <return type-id='type-id-70'/>
    </function-decl>
    <function-decl name='mien_pose_sample' mangled-name='mien_pose_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_sample'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-318'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-402'/>
      <parameter type-id='type-id-379'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_pose_weights' mangled-name='mien_pose_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_weights'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-318'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-356'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_pose_compose' mangled-name='mien_pose_compose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_compose'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-148'/>
      <parameter type-id='type-id-379'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_pose_skin' mangled-name='mien_pose_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_pose_skin'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-157'/>
      <parameter type-id='type-id-379'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <class-decl name='mien_ground' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-187'/>
    <function-decl name='mien_ground_collision' mangled-name='mien_ground_collision' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_collision'>
      <parameter type-id='type-id-289'/>
      <parameter type-id='type-id-364'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_ground_desc_init' mangled-name='mien_ground_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_desc_init'>
      <parameter type-id='type-id-371'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_ground_create' mangled-name='mien_ground_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_create'>
      <parameter type-id='type-id-291'/>
      <parameter type-id='type-id-370'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_ground_destroy' mangled-name='mien_ground_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_ground_destroy'>
      <parameter type-id='type-id-369'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <class-decl name='mien_rope' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-222'/>
    <function-decl name='mien_rope_desc_init' mangled-name='mien_rope_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_desc_init'>
      <parameter type-id='type-id-393'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_rope_create' mangled-name='mien_rope_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_create'>
      <parameter type-id='type-id-332'/>
      <parameter type-id='type-id-391'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_destroy' mangled-name='mien_rope_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_destroy'>
      <parameter type-id='type-id-390'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_rope_snapshot_size' mangled-name='mien_rope_snapshot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_snapshot_size'>
      <parameter type-id='type-id-330'/>
      <return type-id='type-id-70'/>
    </function-decl>
    <function-decl name='mien_rope_snapshot' mangled-name='mien_rope_snapshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_snapshot'>
      <parameter type-id='type-id-330'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_restore' mangled-name='mien_rope_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_restore'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_move_end' mangled-name='mien_rope_move_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_move_end'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_move_hook' mangled-name='mien_rope_move_hook' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_move_hook'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_attach' mangled-name='mien_rope_attach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_attach'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_fire' mangled-name='mien_rope_fire' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_fire'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_release' mangled-name='mien_rope_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_release'>
      <parameter type-id='type-id-390'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_set_rest_length' mangled-name='mien_rope_set_rest_length' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_set_rest_length'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_reel' mangled-name='mien_rope_reel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_reel'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_set_velocity' mangled-name='mien_rope_set_velocity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_set_velocity'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_push' mangled-name='mien_rope_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_push'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_tile_changed' mangled-name='mien_rope_tile_changed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_tile_changed'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_step' mangled-name='mien_rope_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_step'>
      <parameter type-id='type-id-390'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_take_events' mangled-name='mien_rope_take_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_take_events'>
      <parameter type-id='type-id-390'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_rope_get_status' mangled-name='mien_rope_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_get_status'>
      <parameter type-id='type-id-330'/>
      <parameter type-id='type-id-394'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_rope_get_bend' mangled-name='mien_rope_get_bend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_rope_get_bend'>
      <parameter type-id='type-id-330'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-392'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <class-decl name='mien_character' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-179'/>
    <class-decl name='mien_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-238'/>
    <class-decl name='mn_verb' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-251'/>
    <class-decl name='mn_part' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-247'/>
    <var-decl name='mn_part_action' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_bindings' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_brain' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_director' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_mixers' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_motion' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_animators' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_cameras' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_ragdoll' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_part_springs' type-id='type-id-351' visibility='default'/>
    <var-decl name='mn_parts' type-id='type-id-23' visibility='default'/>
    <class-decl name='mn_action_kind' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-241'/>
    <var-decl name='mn_action_director' type-id='type-id-348' visibility='default'/>
    <var-decl name='mn_action_player' type-id='type-id-348' visibility='default'/>
    <class-decl name='mien_input' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-192'/>
    <function-decl name='mien_action_desc_init' mangled-name='mien_action_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_action_desc_init'>
      <parameter type-id='type-id-357'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_world_add_action' mangled-name='mien_world_add_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_add_action'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-274'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_action' mangled-name='mien_actor_set_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_action'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_action' mangled-name='mien_actor_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_action'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-100'/>
    </function-decl>
    <function-decl name='mien_actor_action_state' mangled-name='mien_actor_action_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_action_state'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-67'/>
    </function-decl>
    <function-decl name='mien_actor_command' mangled-name='mien_actor_command' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_command'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_command_value' mangled-name='mien_actor_command_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_command_value'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_input_route' mangled-name='mien_input_route' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_route'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-375'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_actor_desc_init' mangled-name='mien_actor_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_desc_init'>
      <parameter type-id='type-id-359'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_actor_create' mangled-name='mien_actor_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_create'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-276'/>
      <parameter type-id='type-id-358'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_destroy' mangled-name='mien_actor_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_destroy'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_name' mangled-name='mien_actor_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_name'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-71'/>
    </function-decl>
    <function-decl name='mien_actor_mind' mangled-name='mien_actor_mind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_mind'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-279'/>
    </function-decl>
    <function-decl name='mien_actor_body' mangled-name='mien_actor_body' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_body'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-279'/>
    </function-decl>
    <function-decl name='mien_actor_place' mangled-name='mien_actor_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_place'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-382'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_place' mangled-name='mien_actor_set_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_place'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-314'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_teleport' mangled-name='mien_actor_teleport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_teleport'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-314'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_root_motion' mangled-name='mien_actor_root_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_root_motion'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-382'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_root_motion' mangled-name='mien_actor_set_root_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_root_motion'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-314'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_detail' mangled-name='mien_actor_set_detail' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_detail'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-184'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_animator_weight' mangled-name='mien_actor_set_animator_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_animator_weight'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_enable_animator' mangled-name='mien_actor_enable_animator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_enable_animator'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-1'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_animator_target' mangled-name='mien_actor_set_animator_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_animator_target'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_animator_status_init' mangled-name='mien_animator_status_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_animator_status_init'>
      <parameter type-id='type-id-360'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_actor_animator' mangled-name='mien_actor_animator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_animator'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-360'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <var-decl name='mn_director_verbs' type-id='type-id-34' visibility='default'/>
    <var-decl name='mn_brain_verbs' type-id='type-id-34' visibility='default'/>
    <var-decl name='mn_face_verbs' type-id='type-id-34' visibility='default'/>
    <function-decl name='mien_actor_set_feeling' mangled-name='mien_actor_set_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_feeling'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_hold_feeling' mangled-name='mien_actor_hold_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_hold_feeling'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_release_feeling' mangled-name='mien_actor_release_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_release_feeling'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_feeling' mangled-name='mien_actor_feeling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_feeling'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_actor_stimulate' mangled-name='mien_actor_stimulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_stimulate'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_signal' mangled-name='mien_actor_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_signal'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_actor_hold_signal' mangled-name='mien_actor_hold_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_hold_signal'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_release_signal' mangled-name='mien_actor_release_signal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_release_signal'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_settle' mangled-name='mien_actor_settle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_settle'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_character_load' mangled-name='mien_character_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_load'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-363'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_character_load_memory' mangled-name='mien_character_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_load_memory'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-363'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_character_destroy' mangled-name='mien_character_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_destroy'>
      <parameter type-id='type-id-362'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_character_model' mangled-name='mien_character_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_model'>
      <parameter type-id='type-id-279'/>
      <return type-id='type-id-307'/>
    </function-decl>
    <function-decl name='mien_character_count' mangled-name='mien_character_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_count'>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-196'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_character_name' mangled-name='mien_character_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_name'>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-196'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-71'/>
    </function-decl>
    <class-decl name='mien_scene' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-227'/>
    <function-decl name='mien_actor_set_visitor' mangled-name='mien_actor_set_visitor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_visitor'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-148'/>
      <parameter type-id='type-id-148'/>
      <parameter type-id='type-id-148'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_story' mangled-name='mien_actor_set_story' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_story'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_story' mangled-name='mien_actor_story' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_story'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-71'/>
    </function-decl>
    <function-decl name='mien_actor_set_mood' mangled-name='mien_actor_set_mood' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_mood'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_mood' mangled-name='mien_actor_mood' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_mood'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_character_sound_file' mangled-name='mien_character_sound_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_sound_file'>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-71'/>
    </function-decl>
    <var-decl name='mn_motion_verbs' type-id='type-id-34' visibility='default'/>
    <function-decl name='mien_world_events' mangled-name='mien_world_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_events'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-287'/>
    </function-decl>
    <function-decl name='mien_world_events_lost' mangled-name='mien_world_events_lost' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_events_lost'>
      <parameter type-id='type-id-345'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_actor_look' mangled-name='mien_actor_look' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_look'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_speak' mangled-name='mien_actor_speak' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_speak'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-338'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_speak_samples' mangled-name='mien_actor_speak_samples' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_speak_samples'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-19'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_view' mangled-name='mien_actor_set_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_view'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-236'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_value' mangled-name='mien_actor_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_value'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-19'/>
    </function-decl>
    <function-decl name='mien_actor_sprite' mangled-name='mien_actor_sprite' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_sprite'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-98'/>
    </function-decl>
    <function-decl name='mien_actor_material_changes' mangled-name='mien_actor_material_changes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_material_changes'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-302'/>
    </function-decl>
    <function-decl name='mien_input_key' mangled-name='mien_input_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_key'>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-100'/>
    </function-decl>
    <function-decl name='mien_input_feed' mangled-name='mien_input_feed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_feed'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_feed_pointer' mangled-name='mien_input_feed_pointer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_feed_pointer'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_feed_text' mangled-name='mien_input_feed_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_feed_text'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_switch' mangled-name='mien_input_switch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_switch'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-195'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_current' mangled-name='mien_input_current' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_current'>
      <parameter type-id='type-id-295'/>
      <return type-id='type-id-195'/>
    </function-decl>
    <function-decl name='mien_input_release_all' mangled-name='mien_input_release_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_release_all'>
      <parameter type-id='type-id-373'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_poll' mangled-name='mien_input_poll' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_poll'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-375'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_input_events_lost' mangled-name='mien_input_events_lost' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_events_lost'>
      <parameter type-id='type-id-295'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_input_value' mangled-name='mien_input_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_value'>
      <parameter type-id='type-id-295'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_input_load' mangled-name='mien_input_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_load'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-374'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_load_memory' mangled-name='mien_input_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_load_memory'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-374'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_input_destroy' mangled-name='mien_input_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_input_destroy'>
      <parameter type-id='type-id-373'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_actor_why' mangled-name='mien_actor_why' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_why'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-404'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_play_desc_init' mangled-name='mien_play_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_play_desc_init'>
      <parameter type-id='type-id-383'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_actor_play' mangled-name='mien_actor_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_play'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-316'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_once' mangled-name='mien_actor_once' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_once'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-316'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_cancel_once' mangled-name='mien_actor_cancel_once' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_cancel_once'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_release_loop' mangled-name='mien_actor_release_loop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_release_loop'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_seek' mangled-name='mien_actor_seek' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_seek'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_play_speed' mangled-name='mien_actor_set_play_speed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_play_speed'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_layer_weight' mangled-name='mien_actor_set_layer_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_layer_weight'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_blend' mangled-name='mien_actor_set_blend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_blend'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_playback_init' mangled-name='mien_playback_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_playback_init'>
      <parameter type-id='type-id-384'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_actor_playback' mangled-name='mien_actor_playback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_playback'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-384'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_event_value' mangled-name='mien_actor_event_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_event_value'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_actor_warp' mangled-name='mien_actor_warp' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_warp'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-314'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_warp_error' mangled-name='mien_actor_warp_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_warp_error'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-356'/>
      <parameter type-id='type-id-356'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_velocity' mangled-name='mien_actor_set_velocity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_velocity'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_walk_to' mangled-name='mien_actor_walk_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_walk_to'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-314'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_leave' mangled-name='mien_actor_leave' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_leave'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_activity' mangled-name='mien_actor_activity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_activity'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-174'/>
    </function-decl>
    <function-decl name='mien_actor_transform' mangled-name='mien_actor_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_transform'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-379'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_locals' mangled-name='mien_actor_locals' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_locals'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-148'/>
    </function-decl>
    <function-decl name='mien_actor_matrices' mangled-name='mien_actor_matrices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_matrices'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-157'/>
    </function-decl>
    <function-decl name='mien_actor_skin' mangled-name='mien_actor_skin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_skin'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-379'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_weights' mangled-name='mien_actor_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_weights'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-19'/>
    </function-decl>
    <function-decl name='mien_actor_morph' mangled-name='mien_actor_morph' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_morph'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-56'/>
    </function-decl>
    <function-decl name='mien_actor_camera' mangled-name='mien_actor_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_camera'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-361'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-408'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_aim_camera' mangled-name='mien_actor_aim_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_aim_camera'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <var-decl name='mn_ragdoll_verbs' type-id='type-id-34' visibility='default'/>
    <function-decl name='mien_world_set_wind' mangled-name='mien_world_set_wind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_set_wind'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_reset_springs' mangled-name='mien_actor_reset_springs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_reset_springs'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_think' mangled-name='mien_world_think' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_think'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_move' mangled-name='mien_world_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_move'>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_post_think' mangled-name='mien_world_post_think' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_post_think'>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_step' mangled-name='mien_world_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_step'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_prop_create' mangled-name='mien_prop_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_create'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-324'/>
      <parameter type-id='type-id-385'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_prop_destroy' mangled-name='mien_prop_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_destroy'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-216'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_prop_set_place' mangled-name='mien_prop_set_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_set_place'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-216'/>
      <parameter type-id='type-id-314'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_prop_place' mangled-name='mien_prop_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_place'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-216'/>
      <parameter type-id='type-id-382'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_prop_find' mangled-name='mien_prop_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_find'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-71'/>
      <return type-id='type-id-216'/>
    </function-decl>
    <function-decl name='mien_prop_user' mangled-name='mien_prop_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_prop_user'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-216'/>
      <return type-id='type-id-68'/>
    </function-decl>
    <function-decl name='mien_actor_use' mangled-name='mien_actor_use' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_use'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-216'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_fall' mangled-name='mien_actor_fall' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_fall'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_push' mangled-name='mien_actor_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_push'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_set_muscles' mangled-name='mien_actor_set_muscles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_set_muscles'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_recover' mangled-name='mien_actor_recover' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_recover'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_ragdoll_state' mangled-name='mien_actor_ragdoll_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_ragdoll_state'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-218'/>
    </function-decl>
    <function-decl name='mien_debug_draw_init' mangled-name='mien_debug_draw_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_debug_draw_init'>
      <parameter type-id='type-id-367'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_actor_draw' mangled-name='mien_actor_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_draw'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-283'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_actor_swap' mangled-name='mien_actor_swap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_swap'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_replace' mangled-name='mien_world_replace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_replace'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_character_changed' mangled-name='mien_character_changed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_character_changed'>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-297'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_world_save' mangled-name='mien_world_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_save'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-265'/>
      <parameter type-id='type-id-407'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_release_save' mangled-name='mien_world_release_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_release_save'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-264'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_world_load_save' mangled-name='mien_world_load_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_load_save'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_scene_load' mangled-name='mien_scene_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_load'>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-396'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_scene_load_memory' mangled-name='mien_scene_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_load_memory'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-396'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_scene_destroy' mangled-name='mien_scene_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_destroy'>
      <parameter type-id='type-id-395'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_scene_step' mangled-name='mien_scene_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_step'>
      <parameter type-id='type-id-395'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_scene_world' mangled-name='mien_scene_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_world'>
      <parameter type-id='type-id-334'/>
      <return type-id='type-id-66'/>
    </function-decl>
    <function-decl name='mien_scene_duration' mangled-name='mien_scene_duration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_duration'>
      <parameter type-id='type-id-334'/>
      <return type-id='type-id-35'/>
    </function-decl>
    <function-decl name='mien_scene_actor_count' mangled-name='mien_scene_actor_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_actor_count'>
      <parameter type-id='type-id-334'/>
      <return type-id='type-id-95'/>
    </function-decl>
    <function-decl name='mien_scene_actor' mangled-name='mien_scene_actor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_actor'>
      <parameter type-id='type-id-334'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-68'/>
    </function-decl>
    <function-decl name='mien_scene_reload' mangled-name='mien_scene_reload' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_reload'>
      <parameter type-id='type-id-395'/>
      <parameter type-id='type-id-297'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_scene_changed' mangled-name='mien_scene_changed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_scene_changed'>
      <parameter type-id='type-id-334'/>
      <parameter type-id='type-id-297'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='mien_actor_find' mangled-name='mien_actor_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_actor_find'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-71'/>
      <return type-id='type-id-68'/>
    </function-decl>
    <function-decl name='mien_world_hash' mangled-name='mien_world_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_hash'>
      <parameter type-id='type-id-345'/>
      <return type-id='type-id-116'/>
    </function-decl>
    <function-decl name='mien_world_snapshot_size' mangled-name='mien_world_snapshot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_snapshot_size'>
      <parameter type-id='type-id-345'/>
      <return type-id='type-id-70'/>
    </function-decl>
    <function-decl name='mien_world_snapshot' mangled-name='mien_world_snapshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_snapshot'>
      <parameter type-id='type-id-345'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_restore' mangled-name='mien_world_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_restore'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_desc_init' mangled-name='mien_world_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_desc_init'>
      <parameter type-id='type-id-406'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_world_create' mangled-name='mien_world_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_create'>
      <parameter type-id='type-id-347'/>
      <parameter type-id='type-id-405'/>
      <parameter type-id='type-id-368'/>
      <return type-id='type-id-97'/>
    </function-decl>
    <function-decl name='mien_world_destroy' mangled-name='mien_world_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_destroy'>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-417'/>
    </function-decl>
    <function-decl name='mien_world_time' mangled-name='mien_world_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='mien_world_time'>
      <parameter type-id='type-id-345'/>
      <return type-id='type-id-35'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-254'>
      <parameter type-id='type-id-272'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-255'>
      <parameter type-id='type-id-272'/>
      <parameter type-id='type-id-71'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-256'>
      <parameter type-id='type-id-272'/>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-257'>
      <parameter type-id='type-id-272'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-56'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-258'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-71'/>
      <parameter type-id='type-id-419'/>
      <parameter type-id='type-id-407'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-259'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-372'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-260'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-372'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-261'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-262'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <parameter type-id='type-id-205'/>
      <parameter type-id='type-id-204'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-409'>
      <parameter type-id='type-id-272'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-410'>
      <parameter type-id='type-id-272'/>
      <parameter type-id='type-id-264'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-411'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-107'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-412'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-285'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-413'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-56'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-414'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-343'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-415'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-401'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-234'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-416'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-417'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-418'>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-70'/>
      <return type-id='type-id-67'/>
    </function-type>
  </abi-instr>
</abi-corpus>
