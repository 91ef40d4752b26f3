//! Files with a position in each line, as programs and spreadsheets write them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use merels_rules::record::read_variant_position;
use merels_rules::{Morris, Rules, VariantMove, VariantPosition};
use merels_tablebase::Value;
use merels_uci::quoted;

/// About a million rows.
const MAX_BYTES: u64 = 64 << 20;

/// A position, and what the file's other columns say of it.
pub struct Row {
    pub line: usize,
    pub position: VariantPosition,
    pub value: Option<Value>,
    pub keeping_moves: Vec<VariantMove>,
}

/// Where each column stands.
struct Columns {
    position: usize,
    value: Option<usize>,
    keeping_moves: Option<usize>,
}

/// The rows of the file at `path`, or of standard input for `-`. There is at least one.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<Row>> {
    let rows = read_text(path).and_then(|text| parse(&text, rules));
    rows.with_context(|| path.display().to_string())
}

fn read_text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "it is larger than {} MB",
        MAX_BYTES >> 20
    );
    let unit = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, ..] => u16::from_be_bytes,
        _ => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    Ok(String::from_utf16_lossy(&units))
}

fn parse(text: &str, rules: Rules) -> Result<Vec<Row>> {
    let lines = || {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        (1..)
            .zip(lines)
            .filter(|(_, line)| !line.starts_with('#'))
            .map(|(number, line)| (number, cells(line)))
    };
    // Whatever stands above a header is a title.
    let header = lines()
        .take(20)
        .find_map(|(number, cells)| Some((number, Columns::named(&cells)?)));
    let (header_line, columns) = header.unwrap_or((0, Columns::UNNAMED));
    let mut rows = Vec::new();
    for (line, cells) in lines() {
        let is_title = line <= header_line
            && cells
                .iter()
                .all(|cell| read_variant_position(rules, cell).is_err());
        if !is_title
            && cells.iter().any(|cell| !cell.is_empty())
            && Columns::named(&cells).is_none()
        {
            rows.push(
                columns
                    .row(rules, line, &cells)
                    .with_context(|| format!("line {line}"))?,
            );
        }
    }
    ensure!(!rows.is_empty(), "it holds no position");
    Ok(rows)
}

fn cells(line: &str) -> Vec<&str> {
    let separator = ['\t', ';', '|']
        .into_iter()
        .find(|&sign| line.contains(sign))
        .unwrap_or(',');
    let is_margin = |c: char| c.is_whitespace() || "\"\u{feff}\u{1a}".contains(c);
    line.split(separator)
        .map(|cell| cell.trim_matches(is_margin))
        .collect()
}

impl Columns {
    const UNNAMED: Columns = Columns {
        position: 0,
        value: Some(1),
        keeping_moves: Some(2),
    };

    fn named(header: &[&str]) -> Option<Columns> {
        let find = |name: &str| {
            header
                .iter()
                .position(|cell| cell.replace(' ', "_").eq_ignore_ascii_case(name))
        };
        Some(Columns {
            position: find("position")?,
            value: find("value"),
            keeping_moves: find("keeping_moves"),
        })
    }

    fn row(&self, rules: Rules, line: usize, cells: &[&str]) -> Result<Row> {
        let cell = |column: Option<usize>| {
            column
                .and_then(|index| cells.get(index))
                .copied()
                .unwrap_or_default()
        };
        let position = read_variant_position(rules, cell(Some(self.position)))?;
        let value = match cell(self.value).to_ascii_lowercase().as_str() {
            "" => None,
            "win" => Some(Value::Win),
            "draw" => Some(Value::Draw),
            "loss" => Some(Value::Loss),
            other => bail!("the value must be win, draw or loss, not {}", quoted(other)),
        };
        let legal = |text: &str| {
            let mv: VariantMove = text.parse()?;
            position
                .check(mv)
                .with_context(|| format!("{mv} is illegal"))?;
            Ok(mv)
        };
        // Without a header, a number in the third column is the distance that `merels probe` prints.
        let moves = Some(cell(self.keeping_moves)).filter(|cell| cell.parse::<u8>().is_err());
        let words = moves
            .unwrap_or_default()
            .split([' ', ',', '\u{a0}'])
            .filter(|word| !word.is_empty());
        Ok(Row {
            line,
            position,
            value,
            keeping_moves: words.map(legal).collect::<Result<_>>()?,
        })
    }
}
