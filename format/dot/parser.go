package dot

import (
	"strconv"
	"strings"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/internal/textfile"
)

// maxDepth bounds the nesting of subgraphs, and with it the parser's recursion.
const maxDepth = 100

// maxLinks bounds a chain such as a -> b -> c, which is held until its attributes are known.
const maxLinks = 1 << 20

// A parser follows the grammar at https://graphviz.org/doc/info/lang.html, and
// hands what it reads to a model.
type parser struct {
	lexer
	model model
}

func parse(text string) (*attributed.Graph, error) {
	p := parser{lexer{rest: text, line: 1}, newModel(len(text))}
	p.advance()
	p.graph()
	return &p.model.graph, p.err
}

// graph = [strict] (graph | digraph) [ID] body
func (p *parser) graph() {
	p.model.strict = p.accept("strict")
	if p.model.undirected = p.accept("graph"); !p.model.undirected && !p.accept("digraph") {
		p.unexpected(`"graph" or "digraph"`)
	}
	p.accept(idToken)
	p.body(new(scope))
	if p.token.kind != endToken {
		p.unexpected("the end of the file after one graph")
	}
}

// body = "{" {statement [";"]} "}"
func (p *parser) body(s *scope) {
	p.expect("{")
	for p.token.kind != "}" && p.token.kind != endToken {
		if !p.accept(";") {
			p.statement(s)
		}
	}
	p.expect("}")
}

func (p *parser) statement(s *scope) {
	switch first := p.token; first.kind {
	case "graph":
		p.advance()
		p.attributes()
	case "node":
		p.advance()
		p.setDefaults(&s.vertexDefaults)
	case "edge":
		p.advance()
		p.setDefaults(&s.edgeDefaults)
	case idToken:
		if p.advance(); p.accept("=") {
			p.expect(idToken) // an attribute of the graph
		} else {
			p.chain(s, &scope{members: p.vertexList(s, first)}, first.line)
		}
	default:
		p.chain(s, p.subgraph(s), first.line)
	}
}

// setDefaults pays for the copy of them that it makes.
func (p *parser) setDefaults(d *defaults) {
	p.check(d.set(p.attributes()))
	p.check(p.model.spend(1, d.all))
}

// chain reads the rest of a statement that starts with some vertices: the edges
// that lead on from them, and the attributes of those edges or else of a list.
func (p *parser) chain(s *scope, first *scope, line int) {
	links := []*scope{first} // not their members, since a later link may add to a named subgraph
	for p.acceptArrow() {
		if len(links) > maxLinks {
			p.failf("the statement has more arrows than the limit of %d", maxLinks)
		}
		if next := p.token; p.accept(idToken) {
			links = append(links, &scope{members: p.vertexList(s, next)})
		} else {
			links = append(links, p.subgraph(s))
		}
	}
	attributes := p.attributes()
	if isList := first.parent == nil; isList && len(links) == 1 && p.err == nil {
		p.check(p.model.describe(first.members, attributes))
	}
	for i, heads := range links[1:] {
		if p.err != nil {
			return // a vertex may be missing
		}
		p.check(p.model.connect(links[i].members, heads.members, attributed.Element{Line: line, Own: attributes, Defaults: s.edgeDefaults.all}))
	}
}

func (p *parser) acceptArrow() bool {
	switch {
	case p.token.kind == "->" && p.model.undirected:
		p.failf(`found "->" in a graph; write "--", or make it a digraph`)
	case p.token.kind == "--" && !p.model.undirected:
		p.failf(`found "--" in a digraph; write "->", or make it a graph`)
	}
	return p.accept("->") || p.accept("--")
}

// vertexList = ID {":" ID} ["," vertexList], whose first ID has been read.
// The published grammar lacks the comma, but Graphviz takes it.
func (p *parser) vertexList(s *scope, id token) (vertices []int) {
	for {
		v, err := p.model.mention(s, id.text, id.line)
		p.check(err)
		vertices = append(vertices, v)
		for p.accept(":") {
			p.expect(idToken) // a port, which only says where to draw the edge
		}
		if !p.accept(",") {
			return vertices
		}
		id = p.expect(idToken)
	}
}

// subgraph = [subgraph [ID]] body.
func (p *parser) subgraph(parent *scope) *scope {
	var name string
	if p.accept("subgraph") {
		if id := p.token; p.accept(idToken) {
			name = id.text
		}
	} else if p.token.kind != "{" {
		p.unexpected("a name or a subgraph")
	}
	if parent.depth == maxDepth {
		p.failf("subgraphs are nested deeper than the limit of %d", maxDepth)
	}
	s, err := parent.enter(name)
	p.check(err)
	if name != "" { // to enter it again copies its defaults
		p.check(p.model.spend(len(s.vertexDefaults.all)+len(s.edgeDefaults.all), nil))
	}
	p.body(s)
	return s
}

// attributes = {"[" {ID "=" ID [";" | ","]} "]"}
func (p *parser) attributes() (list attributed.Attributes) {
	for p.accept("[") {
		for p.token.kind != "]" && p.token.kind != endToken {
			name := p.expect(idToken)
			p.expect("=")
			if strings.EqualFold(name.text, "dir") { // other names are the user's, and keep their case
				name.text = "dir"
			}
			list = append(list, attributed.Attribute{Name: name.text, Value: p.expect(idToken).text})
			_ = p.accept(",") || p.accept(";")
		}
		p.expect("]")
	}
	return list
}

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) token {
	t := p.token
	if !p.accept(kind) {
		p.unexpected(describeKind(kind))
	}
	return t
}

func (p *parser) unexpected(want string) {
	found := describeKind(p.token.kind)
	if p.token.kind == idToken {
		found = textfile.Quote(p.token.text)
	}
	p.failf("want %s, found %s", want, found)
}

func describeKind(kind string) string {
	if kind == idToken || kind == endToken {
		return kind
	}
	return strconv.Quote(kind)
}

func (p *parser) check(err error) {
	if err != nil {
		p.failf("%w", err)
	}
}
