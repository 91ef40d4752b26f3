//! The solution of Nine Men's Morris: tables to probe, and the solver that makes them.
