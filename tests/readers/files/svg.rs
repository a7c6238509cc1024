use graftwork::example::{Example, Footing, Shape, Stroke};
use graftwork::export;

use super::{assert_refused, material, read, rings};
use crate::scenes::courtyard;

// One red rectangle, in the manner of each editor.
pub const ILLUSTRATOR: &str = r##"<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [ <!ENTITY ns_svg "http://www.w3.org/2000/svg"> ]>
<svg version="1.1" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px" viewBox="0 0 50 50"
    style="enable-background:new 0 0 50 50;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{fill:#FF0000;} .st1{display:none;} .st2{clip-path:url(#b);} ]]></style>
<defs><rect id="a" width="50" height="50"/></defs><clipPath id="b"><use xlink:href="#a"/></clipPath>
<switch><foreignObject requiredExtensions="illustrator" width="1" height="1"/>
<g class="st2"><path class="st0" d="M10,20c0,0,20,0,20,0v5H10z"/><circle class="st1" r="4"/></g></switch></svg>"##;

pub const INKSCAPE: &str = r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210mm" height="297mm" viewBox="5 -7 210 297" xmlns="http://www.w3.org/2000/svg"
    xmlns:svg="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
<defs><linearGradient id="swatch" inkscape:swatch="solid"><stop style="stop-color:red" offset="0"/></linearGradient>
<inkscape:path-effect effect="spiro"/></defs>
<g inkscape:groupmode="layer" id="layer1" transform="translate(10,20)">
<svg:rect style="fill:url(#swatch);stroke-width:0.264583" id="rect1" width="20" height="5" ry="0"/>
<text x="1" y="1"><tspan>Hall</tspan></text><image width="9" height="9" href="a.svg"/></g></svg>"##;

pub const FIGMA: &str = r##"<svg width="100" height="100" viewBox="0 0 50 50" fill="none" xmlns="http://www.w3.org/2000/svg">
<g clip-path="url(#clip0_1_2)"><rect width="50" height="50" fill="white"/>
<rect width="20" height="5" transform="matrix(1 0 0 1 10 20)" fill="#F00"/></g>
<defs><clipPath id="clip0_1_2"><rect width="50" height="50" fill="white" transform="translate(0 0.001)"/></clipPath></defs></svg>"##;

fn svg(body: &str) -> Result<Example, String> {
    let text = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\n{body}</svg>");
    read(&[("a.svg", text.as_bytes())])
}

fn flat<const N: usize>(points: [[f64; 2]; N]) -> Vec<[f64; 3]> {
    points.map(|[x, y]| [x, y, 0.0]).to_vec()
}

#[test]
fn every_editors_rectangle_is_in_user_units_with_y_up() {
    let bare = "<svg><path fill='red' d='M10 20h20v5H10'/></svg>";
    for text in [ILLUSTRATOR, INKSCAPE, FIGMA, bare] {
        let example = read(&[("a.svg", text.as_bytes())]).unwrap();
        assert_eq!(rings(&example), [flat([[10.0, -20.0], [30.0, -20.0], [30.0, -25.0], [10.0, -25.0]])]);
        assert_eq!(example.materials, [material("fill_ff0000", Some([255, 0, 0, 255]))]);
        assert!(example.flat && example.strokes.is_empty());
    }
}

#[test]
fn fills_and_strokes_come_in_painters_order() {
    let example = svg(r##"<style>.water { fill: blue } .line { marker-end: url(#m) }</style>
        <defs><path id="tile" d="M0 0H1V1Z"/><marker id="m"><circle r="1"/></marker></defs>
        <line class="line" filter="url(#gone)" x2="5" stroke="black"/>
        <path class="water" fill-rule="evenodd" d="M0 0H9V9H0ZM1 1H2V2Z"/>
        <g transform="scale(2)" opacity="0.2"><use href="#tile" x="3" stroke="red"/></g>
        <circle r="1" opacity="0"/><circle r="1" visibility="hidden"/><circle r="1" fill="none"/>"##)
    .unwrap();
    let materials =
        [material("fill_00000033", Some([0, 0, 0, 51])), material("water", Some([0, 0, 255, 255]))];
    assert_eq!(example.materials, materials);
    let kinds =
        example.polygons.iter().map(|polygon| (polygon.material, polygon.even_odd, polygon.rings.len()));
    assert!(kinds.eq([(1, true, 2), (0, false, 1)]));
    let strokes = [
        Stroke { points: flat([[0.0, 0.0], [5.0, 0.0]]), layer: 0 },
        Stroke { points: flat([[6.0, 0.0], [8.0, 0.0], [8.0, -2.0], [6.0, 0.0]]), layer: 2 },
    ];
    assert_eq!(example.strokes, strokes);
}

#[test]
fn a_fill_of_the_whole_page_stays_if_the_drawing_reaches_its_edge() {
    let page = "<rect width='100' height='100'/>";
    assert_eq!(svg(page).unwrap().polygons.len(), 1);
    assert_eq!(svg(&format!("{page}<rect width='9' height='9' fill='red'/>")).unwrap().polygons.len(), 2);
}

#[test]
fn a_coloured_page_is_the_ground_and_a_white_one_is_paper() {
    for (fill, expected) in [("navy", Some("fill_000080")), ("white", None)] {
        let page = format!("<rect width='100' height='100' fill='{fill}'/>");
        let example = svg(&format!("{page}<rect x='9' y='9' width='9' height='9' fill='red'/>")).unwrap();
        let shape = Shape::from_example(&example, Footing::Found).unwrap();
        let ground = shape.faces[shape.ground.unwrap()].material.as_ref();
        assert_eq!((ground.map(|material| &*material.name), shape.vertices.len()), (expected, 4));
    }
}

#[test]
fn a_copy_of_a_shape_keeps_its_class() {
    let defs =
        "<defs><rect id='r' class='floor' fill='red' width='4' height='4'/><use id='u' href='#r'/></defs>";
    for id in ["r", "u"] {
        let example = svg(&format!("{defs}<use href='#{id}' x='2'/>")).unwrap();
        assert_eq!(example.materials, [material("floor", Some([255, 0, 0, 255]))]);
    }
}

#[test]
fn our_own_drawing_reads_back_without_its_paper() {
    let scene = courtyard();
    let file = export::encode("a.svg", &scene.grammar, &scene.snapshot).unwrap().remove(0);
    let example = read(&[("a.svg", &file.bytes)]).unwrap();
    let colors = graftwork::mesh::face_colors(&scene.grammar);
    let filled = scene.snapshot.faces.iter().filter(|face| colors[face.kind as usize].is_some());
    assert!(filled.flat_map(|face| &face.loops).map(Vec::len).eq(rings(&example).iter().map(Vec::len)));
    assert_eq!(example.strokes.len(), scene.snapshot.edges.len());
    assert!(example.strokes.iter().all(|stroke| stroke.layer == example.polygons.len()));
}

#[test]
fn what_cannot_be_learned_from_is_named() {
    let defs = "<defs><clipPath id='c'><rect width='5' height='5'/></clipPath><circle id='o' r='1'/>\
        <mask id='m'><rect width='5' height='5' fill='white'/></mask>\
        <linearGradient id='g'><stop stop-color='red'/><stop offset='1'/></linearGradient></defs>\n";
    for (element, words) in [
        ("<circle id='well' r='4'/>", "<circle id=\"well\"> on line 3: it is curved"),
        ("<rect width='9' height='9' rx='1' transform='scale(2)'/>", "<rect> on line 3: it is curved"),
        ("<use href='#o'/>", "<use> on line 3: it is curved"),
        ("<rect width='9' height='9' fill='url(#g)'/>", "<rect> on line 3: it is filled with a gradient"),
        ("<rect width='9' height='9' clip-path='url(#c)'/>", "<rect> on line 3: a clip"),
        ("<g mask='url(#m)'><rect width='9' height='9'/></g>", "<g> on line 3: it has a mask"),
        ("<text>Hall</text>", "no visible shapes"),
        ("<g>", "broken XML"),
        ("<g id='self'><use href='#self'/></g>", "in a circle"),
    ] {
        assert_refused(svg(&format!("{defs}{element}")), words);
    }
    assert_refused(read(&[("a.svg", b"\n\n<svg><circle r='1'/></svg>")]), "line 3");
}

#[test]
fn nesting_and_copies_are_limited() {
    let nested = |depth| svg(&format!("{}<path d='M0 0H1V1'/>{}", "<g>".repeat(depth), "</g>".repeat(depth)));
    assert_eq!(nested(126).unwrap().polygons.len(), 1);
    assert_refused(nested(100_000), "more than 128 deep");
    let double = |level| format!("<g id='g{}'><use href='#g{level}'/><use href='#g{level}'/></g>", level + 1);
    assert_refused(
        svg(&format!("<path id='g0' d='M0 0H1V1'/>{}", (0..30).map(double).collect::<String>())),
        "limit of",
    );
}

#[test]
fn references_in_a_circle_are_refused() {
    let square = "<rect width='9' height='9'/>";
    let circle = |element: &dyn Fn(usize, usize) -> String| {
        [(0, 1), (1, 2), (2, 3), (3, 1)].map(|(id, next)| element(id, next)).concat()
    };
    for defs in [
        circle(&|id, next| format!("<linearGradient id='x{id}' href='#x{next}'/>")),
        circle(&|id, next| format!("<mask id='x{id}' style='mask: url(#x{next})'>{square}</mask>")),
        circle(&|id, next| {
            format!(
                "<style>#x{id} {{ clip-path: url('#x{next}') }}</style><clipPath id='x{id}'>{square}</clipPath>"
            )
        }),
    ] {
        assert_refused(svg(&format!("{defs}{square}")), "in a circle");
    }
    let pattern = format!("<pattern id='p' width='1' height='1'>{square}</pattern>");
    assert_refused(
        svg(&format!("<g fill='url(#p)'>{pattern}</g><rect width='9' height='9' fill='url(#p)'/>")),
        "pattern",
    );
}
