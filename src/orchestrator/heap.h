#pragma once

// The orchestrator has a thread for each agent, and the allocator a heap for each thread.
namespace cadre {

// To be called once, before any work.
void returnFreedMemoryAtOnce();

// For a thread that has done its large work, and will now wait for long.
void trimThisThreadsHeap();

} // namespace cadre
