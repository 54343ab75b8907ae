module github.com/astar/astar/bench

go 1.27.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/paulmach/osm v0.8.0
	github.com/astar/astar v0.0.0
	gonum.org/v1/gonum v0.18.0
)

require (
	github.com/VictoriaMetrics/metrics v1.45.1 // indirect
	github.com/datadog/czlib v0.0.0-20160811164712-4bc9a24e37f2 // indirect
	github.com/klauspost/compress v1.21.0 // indirect
	github.com/paulmach/orb v0.15.0 // indirect
	github.com/paulmach/protoscan v0.2.1 // indirect
	github.com/valyala/fastrand v1.1.0 // indirect
	github.com/valyala/histogram v1.2.0 // indirect
	go.mongodb.org/mongo-driver/v2 v2.5.0 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
	google.golang.org/protobuf v1.36.12 // indirect
)

replace github.com/astar/astar => ../
