// Next declares these in a file that only a build writes, and the type checker runs before any build.
/// <reference types="next" />
