openapi: 3.1.0
info:
  title: astar
  version: "1"
  description: >-
    Cheapest paths on the maps that `astar serve` was given. A request's fields are the command's flags, and
    its answer is the command's JSON. A search that ends with a path, with no path, or at a limit that the
    request set, gets 200. Unknown fields are refused, and null stands for a field that is left out.
  license: {name: MIT, identifier: MIT}
servers: [{url: ..}]
security: []

# Groups of fields and responses, which are merged in where they are used.
x-groups:
  - &post
    parameters:
      - {name: name, in: path, required: true, description: "The map's name, as /api/maps gives it.", schema: {type: string}}
  - &refusals
    "400": {$ref: "#/components/responses/Invalid"}
    "403": {$ref: "#/components/responses/Foreign"}
    "404": {$ref: "#/components/responses/NotFound"}
    "413": {$ref: "#/components/responses/TooMuch"}
    "429": {$ref: "#/components/responses/Busy"}
  - &object {type: object, additionalProperties: false}
  - &failure {content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}}

  - &deadline
    timeout: {type: string, examples: [50ms], description: Give up on a query after this time.}
  - &bounds
    <<: *deadline
    max_expansions: {type: integer, minimum: 0, description: Give up on a query after this many expansions.}
    max_cost: {type: number, minimum: 0, description: Give up on paths that cost more.}
  - &weight
    weight: {type: number, minimum: 1, default: 1, description: "Weighted search: quicker, at up to this many times the least cost."}
  - &algorithm
    algorithm: {type: string, enum: [auto, astar, dijkstra, bfs], default: auto, description: "auto is the fastest exact method, and astar under trace."}
  - &trace
    trace: {type: boolean, default: false, description: Give each step of the search.}

  - &outcome
    status:
      type: string
      enum: [found, partial, no-path, limit, invalid]
      description: partial is a path to the nearest place. With limit, the path is the best so far. Only a query in a batch is invalid.
    error: {type: string, description: "The cause, with limit and invalid."}
    micros: {type: number, description: Wall time from the ends to the finished answer.}
  - &answer
    <<: *outcome
    algorithm: {type: string, description: In a comparison.}
    cost: {type: number}
    optimal: {type: boolean, description: Whether no path is cheaper.}
    expanded: {type: integer}
    generated: {type: integer}
    reopened: {type: integer}
    engine: {type: string, description: The method that answered.}
  - &event
    event: {type: string, enum: [open, improve, reopen, expand, skip, goal]}
    g: {type: number}
    h: {type: number}

  - &cell {$ref: "#/components/schemas/Cell"}
  - &gridEnds
    from: {$ref: "#/components/schemas/Cells", description: The start. By default the cell that the map marks with S.}
    to: {$ref: "#/components/schemas/Cells", description: "The goal, or several for the nearest. By default the cell that the map marks with G."}
  - &gridUnit
    moves:
      enum: ["4", "8", 8-cut, 8-any, hex, hex-even-rows, hex-odd-columns, hex-even-columns, 4, 8]
      description: By default those of the map's file, or else 8, which cuts no corner.
    diagonal: {enum: [sqrt2, "1", 1], default: sqrt2, description: The length of a diagonal step.}
    size: {type: integer, minimum: 1, maximum: 64, default: 1, description: "The side of the unit, whose position is its top-left cell."}
    costs:
      type: object
      additionalProperties: {oneOf: [{type: number, minimum: 0}, {const: wall}]}
      description: What terrains cost this unit.
    block: {$ref: "#/components/schemas/Cells", description: Where other units stand.}
    row_col: {type: boolean, default: false, description: "Read and write cells as [row, column]."}
  - &gridSearch
    <<: [*gridUnit, *weight, *bounds]
    heuristic: {type: string, enum: [manhattan, octile, euclidean, chebyshev, zero], description: The default never overestimates.}
    within: {type: number, minimum: 0, description: "Stop at this distance from the goal: 1 is beside it, and 1.5 diagonally too."}
    nearest: {type: boolean, default: false, description: "If the goal cannot be reached, go as near as possible."}
    waypoints: {type: boolean, default: false, description: Give only the ends and the turns.}
    straight: {type: boolean, default: false, description: "Of equally cheap paths, take one that keeps to straight lines."}
    turn_penalty: {type: number, minimum: 0, description: Added to the cost for each turn.}
    smooth: {type: boolean, default: false, description: Cut the path down to waypoints that lines of any angle join.}
    any_angle: {type: boolean, default: false, description: "The shortest path of any angle, between the top-left corners of cells."}

  - &vertex {$ref: "#/components/schemas/Vertex"}
  - &vertices {$ref: "#/components/schemas/Vertices"}
  - &graphEnds
    from: {<<: *vertices, description: The start.}
    to: {<<: *vertices, description: "The goal, or several for the nearest."}
  - &graphHeuristic
    heuristic: {type: string, enum: [coordinates, landmarks, zero], description: The default never overestimates.}
    estimates:
      type: object
      additionalProperties: {type: number, minimum: 0}
      description: A heuristic of your own, with every vertex. A search refuses one that overestimates.
  - &graphSearch
    <<: [*graphHeuristic, *weight, *bounds]
    mistake: {type: string, enum: [no-reopening, first-sight], description: "Get A* wrong on purpose, for teaching."}
    close:
      type: array
      description: Edges that are closed for this request.
      items: {<<: *object, required: [from, to], properties: {from: *vertex, to: *vertex}}
    slow:
      type: array
      description: Edges that cost more for this request.
      items: {<<: *object, required: [from, to, extra], properties: {from: *vertex, to: *vertex, extra: {type: number, minimum: 0}}}

  - &pose {$ref: "#/components/schemas/Pose"}
  - &robotEnds {from: *pose, to: *pose}
  - &robotBody
    radius: {type: number, minimum: 0, default: 0, description: "The robot's radius, in metres."}
    inflation_radius: {type: number, minimum: 0, description: "Cells cost extra up to this far from an obstacle. By default 0.7 m, or the radius and 0.3."}
    cost_scaling: {type: number, minimum: 0, default: 3, description: That extra falls as exp(-cost_scaling × metres).}
    allow_unknown: {type: boolean, default: false, description: Let the path cross unknown space.}
    obstacle:
      description: Round obstacles that have appeared, each as [x, y, radius], or as [x, y] for one cell.
      oneOf: [&disc {type: array, items: {type: number}, minItems: 2, maxItems: 3}, {type: array, items: *disc}]
    escape: {type: boolean, default: false, description: Lead out from a start that is too near an obstacle.}
    turning_radius: {type: number, description: "Plan for a car, whose tightest circle has this radius."}
    reverse: {type: boolean, default: false, description: The car may drive backwards.}
    footprint:
      type: array
      items: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
      description: The car's outline in place of a radius, with x ahead of the rear axle.
    reverse_penalty: {type: number, minimum: 0, description: Driving backwards costs this share extra.}
    turn_penalty: {type: number, minimum: 0, description: The tightest turn costs this share extra.}
    cusp_penalty: {type: number, minimum: 0, description: A change of gear costs this many metres.}
  - &robotSearch
    <<: [*robotBody, *bounds]
    tolerance: {type: number, minimum: 0, description: "If the goal cannot be reached, end up to this many metres from it."}
    yaw_tolerance: {type: number, minimum: 0, description: The car may end up to this many radians from the goal's heading.}
    smooth: {type: boolean, default: false, description: Cut the path down to waypoints that lines of any angle join.}
    previous: {type: array, items: *pose, description: Keep this path unless it is blocked or clearly worse.}
    margin: {type: number, minimum: 0, description: "Clearly worse is dearer than the best path by this share, by default 0.1."}

  - &point {$ref: "#/components/schemas/Point"}
  - &points {oneOf: [*point, {type: array, items: *point}]}
  - &roadEnds {from: *point, to: *point}
  - &roadUse
    profile: {type: string, examples: [car, bike, foot], description: "One of the map's profiles, by default the first."}
    avoid: {type: object, description: "GeoJSON polygons to keep out of: a geometry, a feature or a collection."}
    avoid_ways: {type: array, items: {type: integer, format: int64}, description: The ids of ways to keep off.}
    avoid_motorways: {type: boolean, default: false}
    avoid_tolls: {type: boolean, default: false}
    avoid_ferries: {type: boolean, default: false}
    max_snap: {type: number, minimum: 0, default: 1000, description: How many metres a point may be from a street.}
  - &roadCosts
    <<: *roadUse
    shortest: {type: boolean, description: "The fewest metres, in place of the fewest seconds. By default as the map was prepared."}
    slow: {type: object, additionalProperties: {type: number, minimum: 1}, description: "Factors on the times of ways, by their ids."}
  - &roadSearch
    <<: [*roadCosts, *weight, *bounds]
    via: {<<: *points, description: "Where to call on the way, in order."}
    keep_heading: {type: boolean, default: false, description: Do not turn round at a via point.}
  - &warnings
    warnings: {type: array, items: {type: string}, description: The avoided or slowed ways and areas that are not on the map.}
  - &totals {meters: {type: number}, seconds: {type: number}}

  - &osrmTotals {distance: {type: number}, duration: {type: number}, weight: {type: number}}
  - &osrmLine {$ref: "#/components/schemas/OSRMGeometry"}
  - &osrmWaypoints {type: array, items: {$ref: "#/components/schemas/OSRMWaypoint"}}
  - &osrmRefusals
    "400": {$ref: "#/components/responses/OSRMError"}
    "403": {$ref: "#/components/responses/Foreign"}
    "413": {$ref: "#/components/responses/OSRMError"}
    "429": {$ref: "#/components/responses/OSRMError"}
  - &extract {name: name, in: path, required: true, description: "The extract's name, as /api/maps gives it.", schema: {type: string}}
  - &profile {name: profile, in: path, required: true, example: driving, schema: {type: string}, description: "car or driving, bike or cycling, foot or walking."}
  - &coordinates
    name: coordinates
    in: path
    required: true
    schema: {type: string}
    description: LON,LAT;LON,LAT and so on, or polyline(...) or polyline6(...).
    example: 2.1036,54.7018;2.1235,54.707
  - &coordinate {<<: *coordinates, description: "LON,LAT", example: "2.1036,54.7018"}
  - &option {in: query, schema: {type: string}}
  - &radiuses {<<: *option, name: radiuses, description: "How many metres each point may be from a street, or unlimited, with semicolons between."}
  - &exclude {<<: *option, name: exclude, example: "toll,ferry", description: "Any of motorway, toll and ferry, with commas between."}
  - &skipWaypoints {<<: *option, name: skip_waypoints, schema: {type: boolean, default: false}, example: true}
  - &generateHints {<<: *option, name: generate_hints, schema: {type: boolean, default: true}, example: false, description: Hints are empty.}
  - &hints {<<: *option, name: hints, description: Only empty elements are supported.}
  - &bearings {<<: *option, name: bearings, description: Only empty elements are supported.}
  - &approaches {<<: *option, name: approaches, description: Only empty or unrestricted elements are supported.}
  - &snapping {<<: *option, name: snapping, schema: {type: string, enum: [default]}}
  - &steps {<<: *option, name: steps, schema: {type: boolean, default: false}, example: true}
  - &geometries {<<: *option, name: geometries, schema: {type: string, enum: [polyline, polyline6, geojson], default: polyline}}
  - &overview {<<: *option, name: overview, schema: {type: string, enum: [simplified, full, "false"], default: simplified}}
  - &straight {<<: *option, name: continue_straight, schema: {type: string, enum: [default, "true", "false"]}, description: By default only cars keep their heading at via points.}
  - &alternatives {<<: *option, name: alternatives, schema: {type: string, enum: ["false", "true", "0", "1", "2", "3"], default: "false"}, description: "Up to so many more routes, if there are good ones and no via points."}
  - &noAnnotations {<<: *option, name: annotations, schema: {type: string, enum: ["false"]}}
  - &stops {<<: *option, name: waypoints, example: 0;1, description: Only the list of every index is supported.}
  - &sources {<<: *option, name: sources, example: 1;0, description: "Indexes with semicolons between, or all."}
  - &destinations {<<: *sources, name: destinations}
  - &annotations {<<: *option, name: annotations, schema: {type: string, enum: [duration, distance, "duration,distance"], default: duration}}
  - &scale {<<: *option, name: scale_factor, schema: {type: number, default: 1}, example: 2, description: A factor on the durations.}
  - &fallback {<<: *option, name: fallback_speed, schema: {type: number}, example: 10, description: "Metres a second along a straight line, where there is no route."}
  - &fallbackFrom {<<: *option, name: fallback_coordinate, schema: {type: string, enum: [input, snapped], default: input}}
  - &number {<<: *option, name: number, schema: {type: integer, minimum: 1, maximum: 1000, default: 1}, example: 2}

paths:
  /health:
    get:
      operationId: health
      summary: Whether the server is up. It listens only once its maps are ready.
      tags: [server]
      responses:
        "200":
          description: It is.
          content: {application/json: {schema: {<<: *object, required: [status], properties: {status: {const: ok}}}}}
  /metrics:
    get:
      operationId: metrics
      summary: Counts and times of requests, and the state of the process
      tags: [server]
      responses:
        "200": {description: "Prometheus's text format.", content: {text/plain: {schema: {type: string}}}}
  /api/openapi.json:
    get:
      operationId: describe
      summary: This document
      tags: [server]
      responses:
        "200": {description: OpenAPI 3.1., content: {application/json: {schema: {type: object}}}}
  /api/maps:
    get:
      operationId: listMaps
      summary: The maps that are served
      tags: [server]
      responses:
        "429": {$ref: "#/components/responses/Busy"}
        "200":
          description: In the order in which they were given.
          content:
            application/json:
              schema: {<<: *object, required: [maps], properties: {maps: {type: array, items: {$ref: "#/components/schemas/Map"}}}}

  /api/grids/{name}/path:
    post:
      <<: *post
      operationId: gridPath
      summary: A cheapest path on a grid
      tags: [grids]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, properties: {<<: [*gridEnds, *gridSearch, *algorithm, *trace]}}
            example: {from: [0, 0], to: [4, 2], moves: "4", waypoints: true}
      responses:
        <<: *refusals
        "200": {description: The outcome., content: {application/json: {schema: &gridAnswer {$ref: "#/components/schemas/GridAnswer"}}}}
  /api/grids/{name}/batch:
    post:
      <<: *post
      operationId: gridBatch
      summary: Many paths under one set of options
      tags: [grids]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              <<: *object
              required: [queries]
              properties:
                <<: [*gridSearch, *algorithm]
                queries: {type: array, minItems: 1, items: {<<: *object, properties: *gridEnds}}
            example: {queries: [{from: [0, 0], to: [4, 2]}, {from: [4, 0], to: [0, 2]}]}
      responses: &gridAnswers
        <<: *refusals
        "200":
          description: The outcomes, in order.
          content: {application/json: {schema: {<<: *object, required: [answers], properties: {answers: {type: array, items: *gridAnswer}}}}}
  /api/grids/{name}/compare:
    post:
      <<: *post
      operationId: gridCompare
      summary: One query by breadth-first search, Dijkstra, A*, weighted A* and the fastest method
      tags: [grids]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, properties: {<<: [*gridEnds, *gridSearch]}}
            example: {from: [0, 0], to: [4, 2], weight: 1.5}
      responses: *gridAnswers
  /api/grids/{name}/field:
    post:
      <<: *post
      operationId: gridField
      summary: The cost of every cell from the nearest start, or to the nearest goal
      tags: [grids]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              <<: *object
              properties:
                <<: [*gridUnit, *bounds]
                from: {$ref: "#/components/schemas/Cells", description: "With max_cost, for a unit's movement range."}
                to: {$ref: "#/components/schemas/Cells", description: "In place of from, for a flow field."}
            example: {from: [0, 0], max_cost: 3}
      responses:
        <<: *refusals
        "200": {description: The cells that are reached., content: {application/json: {schema: {$ref: "#/components/schemas/Field"}}}}

  /api/graphs/{name}/path:
    post:
      <<: *post
      operationId: graphPath
      summary: A cheapest path in a graph
      tags: [graphs]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [from, to], properties: {<<: [*graphEnds, *graphSearch, *algorithm, *trace]}}
            example: {from: S, to: G, estimates: {S: 0, A: 0, B: 4, G: 0}, trace: true}
      responses:
        <<: *refusals
        "200": {description: The outcome., content: {application/json: {schema: &graphAnswer {$ref: "#/components/schemas/GraphAnswer"}}}}
  /api/graphs/{name}/batch:
    post:
      <<: *post
      operationId: graphBatch
      summary: Many paths under one set of options
      tags: [graphs]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              <<: *object
              required: [queries]
              properties:
                <<: [*graphSearch, *algorithm]
                queries: {type: array, minItems: 1, items: {<<: *object, required: [from, to], properties: *graphEnds}}
            example: {queries: [{from: S, to: G}, {from: G, to: S}], slow: [{from: B, to: A, extra: 2}]}
      responses: &graphAnswers
        <<: *refusals
        "200":
          description: The outcomes, in order.
          content: {application/json: {schema: {<<: *object, required: [answers], properties: {answers: {type: array, items: *graphAnswer}}}}}
  /api/graphs/{name}/compare:
    post:
      <<: *post
      operationId: graphCompare
      summary: One query by breadth-first search, Dijkstra, A*, weighted A* and the fastest method
      tags: [graphs]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [from, to], properties: {<<: [*graphEnds, *graphSearch]}}
            example: {from: S, to: G}
      responses: *graphAnswers
  /api/graphs/{name}/table:
    post:
      <<: *post
      operationId: graphTable
      summary: The cost from each start to each goal
      tags: [graphs]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [from, to], properties: {<<: *deadline, from: *vertices, to: *vertices}}
            example: {from: [S, G], to: [A, G]}
      responses:
        <<: *refusals
        "200": {description: The table., content: {application/json: {schema: {$ref: "#/components/schemas/CostTable"}}}}
  /api/graphs/{name}/audit:
    post:
      <<: *post
      operationId: graphAudit
      summary: Whether a heuristic is admissible and consistent
      tags: [graphs]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [to], properties: {<<: *graphHeuristic, to: *vertices}}
            example: {to: G, estimates: {S: 9, A: 0, B: 4, G: 0}}
      responses:
        <<: *refusals
        "200":
          description: The verdict.
          content: {application/json: {schema: {<<: *object, required: [audit], properties: {audit: {$ref: "#/components/schemas/Audit"}}}}}

  /api/roads/{name}/route:
    post:
      <<: *post
      operationId: roadRoute
      summary: The best legal route on streets
      tags: [streets]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [from, to], properties: {<<: [*roadEnds, *roadSearch, *algorithm, *trace]}}
            example: {from: [2.1036, 54.7018], to: [2.1235, 54.707], profile: bike}
      responses:
        <<: *refusals
        "200": {description: The outcome., content: {application/json: {schema: &roadAnswer {$ref: "#/components/schemas/RoadAnswer"}}}}
  /api/roads/{name}/batch:
    post:
      <<: *post
      operationId: roadBatch
      summary: Many routes under one set of options
      tags: [streets]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              <<: *object
              required: [queries]
              properties:
                <<: [*roadSearch, *algorithm]
                queries: {type: array, minItems: 1, items: {<<: *object, required: [from, to], properties: *roadEnds}}
            example: {queries: [{from: [2.1036, 54.7018], to: [2.1235, 54.707]}], avoid_ways: [4711]}
      responses: &roadAnswers
        <<: *refusals
        "200":
          description: The outcomes, in order.
          content: {application/json: {schema: {<<: *object, required: [answers], properties: {<<: *warnings, answers: {type: array, items: *roadAnswer}}}}}
  /api/roads/{name}/compare:
    post:
      <<: *post
      operationId: roadCompare
      summary: One query by breadth-first search, Dijkstra, A*, weighted A* and the fastest method
      tags: [streets]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [from, to], properties: {<<: [*roadEnds, *roadSearch]}}
            example: {from: [2.1036, 54.7018], to: [2.1235, 54.707]}
      responses: *roadAnswers
  /api/roads/{name}/table:
    post:
      <<: *post
      operationId: roadTable
      summary: The seconds, or with shortest the metres, from each start to each goal
      tags: [streets]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              <<: *object
              properties:
                <<: [*roadCosts, *deadline]
                from: *points
                to: *points
                points: {type: array, items: *point, description: In place of both from and to.}
            example: {points: [[2.1036, 54.7018], [2.1235, 54.707]]}
      responses:
        <<: *refusals
        "200": {description: The table., content: {application/json: {schema: {$ref: "#/components/schemas/CostTable"}}}}
  /api/roads/{name}/nearest:
    post:
      <<: *post
      operationId: roadNearest
      summary: The nearest places to a point on different streets
      tags: [streets]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [to], properties: {<<: *roadUse, to: *point, count: {type: integer, minimum: 1, maximum: 1000, default: 1}}}
            example: {to: [2.1036, 54.7018], count: 3}
      responses:
        <<: *refusals
        "200":
          description: From the nearest outwards.
          content:
            application/json:
              schema: {<<: *object, required: [status, places], properties: {<<: [*outcome, *warnings], places: {type: array, items: &snap {$ref: "#/components/schemas/Snap"}}}}

  /route/v1/{profile}/{coordinates}:
    get: &osrmRoute
      operationId: osrmRoute
      summary: OSRM's route service
      description: Without /osrm/{name}, only one extract may have the profile.
      tags: [osrm]
      parameters: [*profile, *coordinates, *steps, *geometries, *overview, *straight, *alternatives, *noAnnotations, *stops,
        *radiuses, *exclude, *skipWaypoints, *generateHints, *hints, *bearings, *approaches, *snapping]
      responses:
        <<: *osrmRefusals
        "200":
          description: "The best route, and then any alternatives."
          content:
            application/json:
              schema:
                <<: *object
                required: [code, routes]
                properties: {code: {const: Ok}, routes: {type: array, items: {$ref: "#/components/schemas/OSRMRoute"}}, waypoints: *osrmWaypoints}
  /table/v1/{profile}/{coordinates}:
    get: &osrmTable
      operationId: osrmTable
      summary: OSRM's table service
      tags: [osrm]
      parameters: [*profile, *coordinates, *sources, *destinations, *annotations, *scale, *fallback, *fallbackFrom,
        *radiuses, *exclude, *skipWaypoints, *generateHints, *hints, *bearings, *approaches, *snapping]
      responses:
        <<: *osrmRefusals
        "200":
          description: The seconds and metres of the best routes.
          content:
            application/json:
              schema:
                <<: *object
                required: [code]
                properties:
                  code: {const: Ok}
                  durations: {$ref: "#/components/schemas/Matrix"}
                  distances: {$ref: "#/components/schemas/Matrix"}
                  fallback_speed_cells: {type: array, items: {type: array, items: {type: integer}}}
                  sources: *osrmWaypoints
                  destinations: *osrmWaypoints
  /nearest/v1/{profile}/{coordinates}:
    get: &osrmNearest
      operationId: osrmNearest
      summary: OSRM's nearest service
      tags: [osrm]
      parameters: [*profile, *coordinate, *number,
        *radiuses, *exclude, *skipWaypoints, *generateHints, *hints, *bearings, *approaches, *snapping]
      responses:
        <<: *osrmRefusals
        "200":
          description: From the nearest outwards.
          content: {application/json: {schema: {<<: *object, required: [code], properties: {code: {const: Ok}, waypoints: *osrmWaypoints}}}}
  /osrm/{name}/route/v1/{profile}/{coordinates}: {parameters: [*extract], get: {<<: *osrmRoute, operationId: osrmRouteIn}}
  /osrm/{name}/table/v1/{profile}/{coordinates}: {parameters: [*extract], get: {<<: *osrmTable, operationId: osrmTableIn}}
  /osrm/{name}/nearest/v1/{profile}/{coordinates}: {parameters: [*extract], get: {<<: *osrmNearest, operationId: osrmNearestIn}}

  /api/robots/{name}/path:
    post:
      <<: *post
      operationId: robotPath
      summary: A path for a round robot or a car
      tags: [robots]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [from, to], properties: {<<: [*robotEnds, *robotSearch]}}
            example: {from: [-4, -2], to: [5, 3], radius: 0.22, smooth: true}
      responses:
        <<: *refusals
        "200": {description: The outcome., content: {application/json: {schema: &robotAnswer {$ref: "#/components/schemas/RobotAnswer"}}}}
  /api/robots/{name}/batch:
    post:
      <<: *post
      operationId: robotBatch
      summary: Many paths for one robot
      tags: [robots]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              <<: *object
              required: [queries]
              properties:
                <<: *robotSearch
                queries: {type: array, minItems: 1, items: {<<: *object, required: [from, to], properties: *robotEnds}}
            example: {queries: [{from: [-4, -2], to: [-3, -2]}], radius: 0.22}
      responses:
        <<: *refusals
        "200":
          description: The outcomes, in order.
          content: {application/json: {schema: {<<: *object, required: [answers], properties: {answers: {type: array, items: *robotAnswer}}}}}
  /api/robots/{name}/validate:
    post:
      <<: *post
      operationId: robotValidate
      summary: Whether the robot can follow a path
      tags: [robots]
      requestBody:
        required: true
        content:
          application/json:
            schema: {<<: *object, required: [path], properties: {<<: *robotBody, path: {type: array, items: *pose}}}
            example: {path: [[-4, -2], [-3, -2]], radius: 0.22, obstacle: [-3.5, -2, 0.1]}
      responses:
        <<: *refusals
        "200": {description: The verdict., content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}}

components:
  responses:
    Invalid: {<<: *failure, description: The request makes no sense.}
    Foreign: {<<: *failure, description: The Host or the Origin is not allowed.}
    NotFound: {<<: *failure, description: No map of this kind has the name.}
    TooMuch: {<<: *failure, description: "The body, the work or the answer is over a limit of the server."}
    Busy:
      <<: *failure
      description: The server has too many requests in flight.
      headers: {Retry-After: {schema: {type: integer}}}
    OSRMError:
      description: OSRM's code, and the cause.
      content:
        application/json:
          schema:
            <<: *object
            required: [code, message]
            properties:
              code:
                type: string
                enum: [InvalidUrl, InvalidService, InvalidVersion, InvalidQuery, InvalidOptions, InvalidValue, NotImplemented, NoSegment, NoRoute, TooBig, TooManyRequests]
              message: {type: string}
  schemas:
    Error:
      <<: *object
      required: [status, error]
      properties: {status: {type: string, enum: [invalid, limit]}, error: {type: string}}
    Map:
      <<: *object
      required: [name, kind]
      properties:
        name: {type: string}
        kind: {type: string, enum: [grid, graph, road, robot]}
        width: {type: integer, description: In cells.}
        height: {type: integer, description: In cells.}
        resolution: {type: number, description: "The side of a robot's cell, in metres."}
        vertices: {type: integer}
        edges: {type: integer}
        profiles: {type: array, items: {type: string}}
        bounds: {type: array, items: *point, description: The south-west and north-east corners of the streets.}

    Cell: {type: array, items: {type: integer}, minItems: 2, maxItems: 2, description: "[x, y], from the top left."}
    Cells: {oneOf: [*cell, {type: array, items: *cell}]}
    GridAnswer:
      <<: *object
      required: [status]
      properties:
        <<: *answer
        path: {type: array, items: *cell}
        trace: {type: array, items: {<<: *object, properties: {<<: *event, state: *cell, parent: *cell}}}
    Field:
      <<: *object
      required: [status, field]
      properties:
        <<: *outcome
        field:
          type: array
          items:
            <<: *object
            required: [cell, cost]
            properties: {cell: *cell, cost: {type: number}, next: {<<: *cell, description: One step nearer to a source.}}

    Vertex: {type: [string, integer], description: "Its name or number. A request may also give its label, in any letter case."}
    Vertices: {oneOf: [*vertex, {type: array, items: *vertex}]}
    GraphAnswer:
      <<: *object
      required: [status]
      properties:
        <<: *answer
        path: {type: array, items: *vertex}
        labels: {type: array, items: {type: string}, description: "Of the path's vertices, if any has one."}
        edges: {type: array, items: {type: integer}, description: "The numbers of the path's edges, from 0."}
        trace: {type: array, items: {<<: *object, properties: {<<: *event, state: *vertex, parent: *vertex}}}
    Matrix:
      type: array
      description: A row for each start, with null where there is no path.
      items: {type: array, items: {type: [number, "null"]}}
    CostTable:
      <<: *object
      required: [status, costs]
      properties: {<<: [*outcome, *warnings], costs: {$ref: "#/components/schemas/Matrix"}}
    Audit:
      <<: *object
      required: [admissible, consistent, tightness, overestimates, inconsistencies]
      properties:
        admissible: {type: boolean}
        consistent: {type: boolean}
        tightness: {type: number, description: The mean of h over the true rest.}
        overestimates:
          type: array
          items: {<<: *object, properties: {vertex: *vertex, h: {type: number}, rest: {type: number}}}
        inconsistencies:
          type: array
          items:
            <<: *object
            properties: {edge: {type: integer}, from: *vertex, to: *vertex, cost: {type: number}, from_h: {type: number}, to_h: {type: number}}

    Point: {type: array, items: {type: number}, minItems: 2, maxItems: 2, description: "[longitude, latitude]"}
    Snap:
      <<: *object
      description: The place on a street that stands for a point, and how far from it that is.
      properties: {at: *point, meters: {type: number}, way: {type: integer, format: int64}, name: {type: string}}
    RoadAnswer:
      <<: *object
      required: [status]
      properties:
        <<: [*answer, *totals, *warnings]
        path: {type: array, items: *point}
        legs: {type: array, items: {<<: *object, properties: {<<: *totals, from: *snap, to: *snap}}}
        steps:
          type: array
          items:
            <<: *object
            properties:
              <<: *totals
              turn: {type: string, enum: [depart, straight, slight right, right, sharp right, u-turn, sharp left, left, slight left, keep left, keep right, roundabout, arrive]}
              name: {type: string}
              ref: {type: string}
              exit: {type: integer, description: "From a roundabout, counted from 1."}
              ferry: {type: boolean}
              first: {type: integer, description: The place in the path where the step begins.}
              last: {type: integer}
        trace: {type: array, items: {<<: *object, properties: {<<: *event, state: *point, parent: *point}}}

    OSRMGeometry:
      oneOf:
        - {type: string, description: A polyline.}
        - {<<: *object, required: [type, coordinates], properties: {type: {const: LineString}, coordinates: {type: array, minItems: 2, items: *point}}}
    OSRMWaypoint:
      <<: *object
      required: [name, location, distance]
      properties: {name: {type: string}, location: *point, distance: {type: number}, hint: {type: string}}
    OSRMRoute:
      <<: *object
      required: [distance, duration, weight, weight_name, legs]
      properties:
        <<: *osrmTotals
        weight_name: {type: string, enum: [duration, distance]}
        geometry: *osrmLine
        legs:
          type: array
          items: {<<: *object, properties: {<<: *osrmTotals, summary: {type: string}, steps: {type: array, items: {$ref: "#/components/schemas/OSRMStep"}}}}
    OSRMStep:
      <<: *object
      properties:
        <<: *osrmTotals
        name: {type: string}
        ref: {type: string}
        mode: {type: string, enum: [driving, cycling, walking, ferry]}
        driving_side: {const: right}
        geometry: *osrmLine
        maneuver:
          <<: *object
          properties:
            type: {type: string, enum: [depart, arrive, turn, new name, fork, continue, roundabout]}
            modifier: {type: string, enum: [uturn, sharp right, right, slight right, straight, slight left, left, sharp left]}
            exit: {type: integer}
            location: *point
            bearing_before: &bearing {type: integer, minimum: 0, maximum: 359}
            bearing_after: *bearing
        intersections:
          type: array
          description: Only that of the manoeuvre, with the streets by which the route comes and goes.
          items:
            <<: *object
            properties:
              location: *point
              in: {type: integer}
              out: {type: integer}
              bearings: {type: array, items: *bearing}
              entry: {type: array, items: {type: boolean}}

    Pose: {type: array, items: {type: number}, minItems: 2, maxItems: 3, description: "[x, y] or [x, y, yaw], in metres and radians."}
    RobotAnswer:
      <<: *object
      required: [status]
      properties:
        <<: *answer
        path: {type: array, items: *pose}
        meters: {type: number}
        reverse: {type: array, items: {type: boolean}, description: "For a car that may reverse: whether each leg is driven backwards."}
        kept: {type: boolean, description: Whether this is the previous path.}
    Verdict:
      <<: *object
      required: [status]
      properties:
        status: {type: string, enum: [found, no-path], description: found if the path is clear.}
        cost: {type: number}
        meters: {type: number}
        reason: {type: string, description: Why it is not.}
        index: {type: integer, description: The place in the path where it is blocked.}
        at: *pose
