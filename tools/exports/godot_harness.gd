# Plays trials.txt on course.txt with each export on a CharacterBody2D, and writes tracks.txt.
# The trials run side by side, each with input actions of its own.
extends SceneTree

const ACTIONS: Array[String] = ["left", "right", "up", "down", "jump", "dash", "run"]
const SQUARE: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]
const CELLS := {
	"#": SQUARE,
	"=": SQUARE,
	"/": [Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)],
	"L": [Vector2(-1, -1), Vector2(1, 1), Vector2(-1, 1)],
}

var trials: Array[PackedStringArray] = []
var bodies: Array[CharacterBody2D] = []
var tracks: Array[Array] = []
var layer_of_tile_size := {}
var frame := -1


func _initialize() -> void:
	for line in FileAccess.get_file_as_string("res://trials.txt").split("\n"):
		var words := line.split(" ")
		Engine.physics_ticks_per_second = int(words[1])
		trials.append(words.slice(4))
		tracks.append([])
		add_body("res://%s.gd" % words[0], Vector2(float(words[2]), float(words[3])))


# Before the nodes are processed, they wait for a frame in which the tile maps make their shapes.
func _process(_delta: float) -> bool:
	for i in bodies.size():
		if frame > -1:
			tracks[i].append("%.6f,%.6f" % [bodies[i].position.x / bodies[i].tile_size, bodies[i].position.y / bodies[i].tile_size])
		if frame + 1 < trials[i].size():
			bodies[i].process_mode = Node.PROCESS_MODE_INHERIT
			hold(i, trials[i][frame + 1].split(","))
	frame += 1
	if frame < trials[0].size():
		return false
	var file := FileAccess.open("res://tracks.txt", FileAccess.WRITE)
	for track in tracks:
		file.store_line(" ".join(track))
	return true


func add_body(script: String, feet: Vector2) -> void:
	var body: CharacterBody2D = load(script).new()
	for action in ACTIONS:
		var name := "%s%d" % [action, bodies.size()]
		InputMap.add_action(name)
		body.set(action + "_action", name)
	if body.tile_size not in layer_of_tile_size:
		layer_of_tile_size[body.tile_size] = 1 << layer_of_tile_size.size()
		add_course(int(body.tile_size), layer_of_tile_size[body.tile_size])
	body.collision_layer = 0
	body.collision_mask = layer_of_tile_size[body.tile_size]
	body.position = feet * body.tile_size
	body.process_mode = Node.PROCESS_MODE_DISABLED
	root.add_child(body)
	bodies.append(body)


func add_course(tile_size: int, layer: int) -> void:
	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(tile_size, tile_size)
	tiles.add_physics_layer()
	tiles.set_physics_layer_collision_layer(0, layer)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(256, 16, false, Image.FORMAT_L8))
	tiles.add_source(atlas, 0)
	for cell: String in CELLS:
		var place := Vector2i(CELLS.keys().find(cell), 0)
		atlas.create_tile(place)
		var data := atlas.get_tile_data(place, 0)
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(0, 0, CELLS[cell].map(func(corner: Vector2) -> Vector2: return corner * tile_size / 2.0))
		data.set_collision_polygon_one_way(0, 0, cell == "=")

	var map := TileMapLayer.new()
	map.tile_set = tiles
	var rows := FileAccess.get_file_as_string("res://course.txt").split("\n")
	for y in rows.size():
		for x in rows[y].length():
			if rows[y][x] in CELLS:
				map.set_cell(Vector2i(x, y), 0, Vector2i(CELLS.keys().find(rows[y][x]), 0))
	root.add_child(map)


func hold(trial: int, held: PackedStringArray) -> void:
	var strengths := {"left": -float(held[0]), "right": float(held[0]), "up": -float(held[1]), "down": float(held[1])}
	for action in ACTIONS:
		var strength: float = strengths.get(action, 1.0 if action in held[2] else 0.0)
		if strength > 0.0:
			Input.action_press("%s%d" % [action, trial], strength)
		else:
			Input.action_release("%s%d" % [action, trial])
