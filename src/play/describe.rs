//! What the rules in force mean for the player, in words.

use merels_rules::{Morris, Phase, Point, Rules, Take, Variant, VariantMove, VariantPosition};

/// The draw is announced this many moves ahead.
const DRAW_WARNING: u16 = 10;

/// The rules' name, and a line for each way in which they differ from the standard game.
pub fn rules(rules: Rules) -> Vec<String> {
    if rules == Rules::STANDARD {
        return Vec::new();
    }
    let variant = rules.variant;
    let men = format!("Each side has {} men.", variant.men());
    let draw = match rules.draw() {
        Some(moves) => format!("{moves} moves without a man placed or taken draw."),
        None => "No number of moves draws.".to_owned(),
    };
    let endgame = format!(
        "While a side has three men, {} moves without a man taken draw.",
        rules.endgame_draw().unwrap_or_default()
    );
    let differences = [
        (variant != Variant::Standard, men.as_str()),
        (
            variant == Variant::Lasker,
            "A turn either places a man or moves one.",
        ),
        (
            rules.board() == Variant::Twelve.board(),
            "The diagonals are lines too. A full board draws.",
        ),
        (!rules.flying, "No side may fly."),
        (rules.draw() != Rules::STANDARD.draw(), &draw),
        (rules.endgame_draw() != rules.draw(), &endgame),
        (
            rules.repetition,
            "The same position for the third time draws.",
        ),
        (rules.take == Take::Any, "A man in a mill may be taken."),
        (rules.take == Take::Free, "A man in a mill is never taken."),
        (rules.double, "Two mills at once take two men."),
        (
            !rules.may_return,
            "A man that left one mill for another may not go straight back.",
        ),
    ];
    let lines = differences.into_iter().filter(|&(applies, _)| applies);
    let lines = lines.map(|(_, line)| format!("  {line}"));
    std::iter::once(format!("Rules: {rules}"))
        .chain(lines)
        .collect()
}

/// What the side to move has to do, perhaps half-way through the `closing` of a mill.
pub fn task(position: &VariantPosition, closing: Option<VariantMove>) -> String {
    if let Some(mv) = closing {
        let men: Vec<_> = position
            .next_removals(mv)
            .into_iter()
            .map(Point::name)
            .collect();
        let order = if mv.takes() {
            "second mill! Take another of"
        } else {
            "mill! Take one of"
        };
        return format!("{order} {}", men.join(" "));
    }
    let can_move = || {
        position
            .legal_moves()
            .iter()
            .any(|mv| mv.origin().is_some())
    };
    match position.phase(position.turn()) {
        _ if position.hand(position.turn()) > 0 && can_move() => "place a man or move one",
        Phase::Placing => "place a man",
        Phase::Moving => "move a man along a line",
        Phase::Flying => "with three men you may fly to any empty point",
    }
    .to_owned()
}

/// The computer's move, which it makes in `position`.
pub fn answer(position: &VariantPosition, mv: VariantMove) -> String {
    let side = position.turn();
    let taken = match mv.removals() {
        [Some(one), Some(other)] => {
            format!(", closing two mills and taking your men on {one} and {other}")
        }
        [Some(point), _] => format!(", closing a mill and taking your man on {point}"),
        _ => String::new(),
    };
    let flies = position.view(side).flies() && mv.origin().is_some();
    let why = if flies {
        " With three men it may fly."
    } else {
        ""
    };
    format!("{side} plays {mv}{taken}.{why}")
}

/// The draws that are near.
pub fn warnings(position: &VariantPosition) -> Vec<String> {
    let mut warnings = Vec::new();
    if position.outcome().is_some() {
        return warnings;
    }
    let left = position
        .quiet_limit()
        .map(|limit| u16::from(limit) - position.quiet());
    if let Some(left) = left.filter(|&left| left <= DRAW_WARNING && position.quiet() > 0) {
        let reset = match position.hand(position.turn()) {
            0 => "taken",
            _ => "placed or taken",
        };
        warnings.push(format!(
            "Moves until the draw, unless a man is {reset}: {left}"
        ));
    }
    if position.times_stood() == 2 {
        warnings.push("This position has stood twice: once more and it is a draw.".to_owned());
    }
    warnings
}
