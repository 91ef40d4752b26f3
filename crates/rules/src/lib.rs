//! The rules of Nine Men's Morris: positions, moves, symmetry and game records.
