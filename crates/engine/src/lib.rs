//! Computer players for Nine Men's Morris.
