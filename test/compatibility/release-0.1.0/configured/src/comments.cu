dim3 named() { return (1, 2); } // NOLINT(comma-dim3): on purpose
// NOLINTNEXTLINE(memory, comma-*)
dim3 next() { return (2, 2); }
// NOLINTBEGIN(source)
dim3 inside() { return (3, 2); }
// NOLINTEND(source)
dim3 bare() { return (4, 2); } // NOLINT
dim3 other() { return (5, 2); } // NOLINT(bugprone-branch-clone)
