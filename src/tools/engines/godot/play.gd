# Plays every clip of the exports in jobs.json and records the ticks as JSON and as pictures.
# A picture has a row for each clip, and as columns: the resource on a default AnimatedSprite2D,
# the same turned round, the scene, and the scene turned round.
extends SceneTree

# Long enough for the first clip to reach a frame with a box, which the next clip must clear.
const WARM_UP_TICKS = 8


func _initialize() -> void:
	for job in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		await record(job, "res://" + job.folder + "/")
	print("finished")
	quit()


func record(job: Dictionary, folder: String) -> void:
	var stage := stage_for(job)
	var actors := []
	for row in job.clips.size():
		for column in 4:
			var actor: Node2D = plain_sprite(folder, job) if column < 2 else scene(folder)
			actor.position = Vector2(column + 0.5, row + 0.5) * job.cell
			actor.scale *= job.zoom
			actor.flip_h = column % 2 == 1
			stage.add_child(actor)
			actors.append(actor)
	var character: Node2D = load(folder + "character.gd").new()
	character.hide()
	stage.add_child(character)
	for tick in WARM_UP_TICKS:
		await RenderingServer.frame_post_draw
	var report := {
		"untouched": state_of(actors[2]), "loaded": state_of(character.get_child(0)), "ticks": []
	}
	character.queue_free()
	for i in actors.size():
		restart(actors[i], job.clips[i / 4])
	for tick in int(job.ticks):
		var pictured := tick % int(job.ticksPerPicture) == 0
		if pictured:
			stage.render_target_update_mode = SubViewport.UPDATE_ONCE
		await RenderingServer.frame_post_draw
		report.ticks.append(actors.map(state_of))
		if pictured:
			stage.get_texture().get_image().save_png(folder + "tick_%d.png" % tick)
	FileAccess.open(folder + "report.json", FileAccess.WRITE).store_string(JSON.stringify(report))
	stage.queue_free()


func stage_for(job: Dictionary) -> SubViewport:
	var stage := SubViewport.new()
	stage.size = Vector2i(4, job.clips.size()) * int(job.cell)
	stage.render_target_update_mode = SubViewport.UPDATE_DISABLED
	var background := ColorRect.new()
	background.color = Color(job.background)
	background.size = stage.size
	stage.add_child(background)
	root.add_child(stage)
	return stage


func plain_sprite(folder: String, job: Dictionary) -> AnimatedSprite2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = load(folder + "hero.tres")
	if job.zoom != 1:
		sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	return sprite


func scene(folder: String) -> Node2D:
	var instance: Node2D = load(folder + "hero.tscn").instantiate()
	instance.set_meta("fired", [])
	instance.event.connect(func(event_name): instance.get_meta("fired").append(event_name))
	return instance


func restart(actor: Node2D, clip: String) -> void:
	# The scene's first clip is under way already, and playing it again would not rewind it.
	if actor is not AnimatedSprite2D and actor.get_node("Sprite").animation == clip:
		actor.get_node("AnimationPlayer").stop(true)
	actor.set_meta("fired", [])
	actor.play(clip)


func state_of(actor: Node2D) -> Dictionary:
	var state := {"events": actor.get_meta("fired", []), "boxes": [], "points": []}
	actor.set_meta("fired", [])
	var sprite: AnimatedSprite2D = actor if actor is AnimatedSprite2D else actor.get_node("Sprite")
	state.clip = sprite.animation
	state.step = sprite.frame
	if sprite == actor:
		return state
	var marks: Dictionary = sprite.sprite_frames.get_meta("framewalk")[state.clip].frames[state.step]
	for shape in actor.find_children("*", "CollisionShape2D"):
		if not shape.disabled:
			var rect: Rect2 = shape.global_transform * shape.shape.get_rect()
			var corner := rect.position - actor.position
			var box_name := name_of(shape.get_parent(), marks.boxes, actor.box)
			state.boxes.append([box_name, corner.x, corner.y, rect.size.x, rect.size.y])
	for marker in actor.find_children("*", "Marker2D"):
		if marker.visible:
			var place: Vector2 = marker.global_position - actor.position
			state.points.append([name_of(marker, marks.points, actor.point), place.x, place.y])
	return state


# The name by which a game finds this node. A second point of one name has a numbered node.
func name_of(node: Node, marks: Array, find: Callable) -> String:
	for mark in marks:
		if find.call(mark.name) == node or node.name == mark.name + "_2":
			return mark.name
	return "unnamed " + node.name
