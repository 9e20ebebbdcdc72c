/** Replaces CSS imports, which only the bundler can load. */
