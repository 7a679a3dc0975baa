#!/usr/bin/env node
// File reads, compression, checking tokens, hashing passwords and pictures share Node's threads, of
// which there are four. The last two take a few at most, so with twelve the rest never wait for them.
// The number is read once, and an ES module's loader would have had it read before this line.
process.env.UV_THREADPOOL_SIZE ||= '12';
void import('./dist/main.js');
