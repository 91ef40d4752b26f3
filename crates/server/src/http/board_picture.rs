//! The board as a picture for a link's preview, in the app's usual colours.

use merels_rules::{Board, Morris, Point, Side, VariantPosition};
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

/// The shape that chats expect. Those that crop it to a square keep the board.
pub const WIDTH: u32 = 800;
pub const HEIGHT: u32 = 420;
/// From the middle of the board to its outermost square.
const RADIUS: f32 = 168.0;
/// The height that a full hand takes.
const HAND: f32 = 288.0;

const BOARD: u32 = 0x283249;
const LINE: u32 = 0x9eadd0;

/// A man's rim and body.
fn colours(side: Side) -> (u32, u32) {
    match side {
        Side::White => (0x93c3ff, 0x3d80ee),
        Side::Black => (0xffdb8f, 0xf2a52b),
    }
}

/// The men in hand stand beside the board.
pub fn png(position: &VariantPosition) -> Option<Vec<u8>> {
    let board = position.board();
    let at = |point| place_of(point, board);
    let mut picture = Pixmap::new(WIDTH, HEIGHT)?;
    picture.fill(colour(BOARD));
    let mut lines = PathBuilder::new();
    for point in board.points() {
        for to in board.neighbours(point.into()) {
            let ((x, y), (to_x, to_y)) = (at(point), at(to));
            lines.move_to(x, y);
            lines.line_to(to_x, to_y);
        }
    }
    let stroke = Stroke {
        width: 4.0,
        line_cap: LineCap::Round,
        ..Stroke::default()
    };
    picture.stroke_path(
        &lines.finish()?,
        &paint(LINE),
        &stroke,
        Transform::identity(),
        None,
    );
    for point in board.points() {
        match position.man_at(point) {
            Some(side) => draw_man(&mut picture, at(point), side),
            None => draw_disc(&mut picture, at(point), 7.0, LINE),
        }?;
    }
    let gap = HAND / f32::from(position.rules().variant.men() - 1);
    for (side, x) in [(Side::White, 120.0), (Side::Black, WIDTH as f32 - 120.0)] {
        for man in 0..position.hand(side) {
            draw_man(&mut picture, (x, 354.0 - gap * f32::from(man)), side)?;
        }
    }
    picture.encode_png().ok()
}

fn place_of(point: Point, board: Board) -> (f32, f32) {
    let squares = board.points().count() / 8;
    let from_centre = |coordinate: u8| (f32::from(coordinate) - 3.0) * RADIUS / squares as f32;
    let x = WIDTH as f32 / 2.0 + from_centre(point.file());
    (x, HEIGHT as f32 / 2.0 - from_centre(point.rank()))
}

fn draw_man(picture: &mut Pixmap, centre: (f32, f32), side: Side) -> Option<()> {
    let (rim, body) = colours(side);
    draw_disc(picture, centre, 23.0, rim)?;
    draw_disc(picture, centre, 20.0, body)
}

fn draw_disc(picture: &mut Pixmap, (x, y): (f32, f32), radius: f32, rgb: u32) -> Option<()> {
    let disc = PathBuilder::from_circle(x, y, radius)?;
    picture.fill_path(
        &disc,
        &paint(rgb),
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    Some(())
}

fn paint(rgb: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_board_has_its_own_lines() {
        // Between a7 and b6, and on the middle one of three squares.
        let spots = [(260, 70), (340, 98)];
        for (rules, expected) in [
            ("standard", [false, true]),
            ("twelve", [true, true]),
            ("six", [false, false]),
        ] {
            let drawn = png(&VariantPosition::start(rules.parse().unwrap())).unwrap();
            let picture = Pixmap::decode_png(&drawn).unwrap();
            let line = colour(LINE).premultiply().to_color_u8();
            assert_eq!(
                spots.map(|(x, y)| picture.pixel(x, y) == Some(line)),
                expected,
                "{rules}"
            );
        }
    }
}
