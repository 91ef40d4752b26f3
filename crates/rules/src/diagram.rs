//! The board as a picture in plain text.

use crate::{Board, Morris, Point, Position, Setup};

/// An `o` for each point, in reading order.
const NINE: &str = "\
7  o-----------o-----------o
   |           |           |
6  |   o-------o-------o   |
   |   |       |       |   |
5  |   |   o---o---o   |   |
   |   |   |       |   |   |
4  o---o---o       o---o---o
   |   |   |       |   |   |
3  |   |   o---o---o   |   |
   |   |       |       |   |
2  |   o-------o-------o   |
   |           |           |
1  o-----------o-----------o
   a   b   c   d   e   f   g";

const TWELVE: &str = r"7  o-----------o-----------o
   | \         |         / |
6  |   o-------o-------o   |
   |   | \     |     / |   |
5  |   |   o---o---o   |   |
   |   |   |       |   |   |
4  o---o---o       o---o---o
   |   |   |       |   |   |
3  |   |   o---o---o   |   |
   |   | /     |     \ |   |
2  |   o-------o-------o   |
   | /         |         \ |
1  o-----------o-----------o
   a   b   c   d   e   f   g";

const SIX: &str = "\
6  o-------o-------o
   |       |       |
5  |   o---o---o   |
   |   |       |   |
4  o---o       o---o
   |   |       |   |
3  |   o---o---o   |
   |       |       |
2  o-------o-------o
   b   c   d   e   f";

pub(crate) fn draw(board: Board, setup: &Setup) -> String {
    let blank = match board {
        Board::Nine => NINE,
        Board::Twelve => TWELVE,
        Board::Six => SIX,
    };
    let mut picture = String::with_capacity(blank.len());
    let mut points =
        (Point::READING_ORDER.into_iter()).filter(|&point| board.points().contains(point));
    for between in blank.split('o') {
        picture.push_str(between);
        picture.extend(points.next().map(|point| setup.letter_at(point)));
    }
    picture
}

impl Position {
    /// The board in 14 lines of ASCII, with `W`, `B` or `.` on each point.
    ///
    /// ```
    /// use merels_rules::Position;
    ///
    /// let position: Position = "WWW/B../.../....../.../.B./... b 5 6 0".parse()?;
    /// assert_eq!(
    ///     position.diagram(),
    ///     "\
    /// 7  W-----------W-----------W
    ///    |           |           |
    /// 6  |   B-------.-------.   |
    ///    |   |       |       |   |
    /// 5  |   |   .---.---.   |   |
    ///    |   |   |       |   |   |
    /// 4  .---.---.       .---.---.
    ///    |   |   |       |   |   |
    /// 3  |   |   .---.---.   |   |
    ///    |   |       |       |   |
    /// 2  |   .-------B-------.   |
    ///    |           |           |
    /// 1  .-----------.-----------.
    ///    a   b   c   d   e   f   g"
    /// );
    /// # Ok::<(), merels_rules::ParsePositionError>(())
    /// ```
    pub fn diagram(&self) -> String {
        Morris::diagram(self)
    }
}
