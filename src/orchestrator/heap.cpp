#include "orchestrator/heap.h"

#include <mimalloc.h>

// A build under the sanitizers does not link them.
#pragma weak mi_collect
#pragma weak mi_option_set

namespace cadre {

// mimalloc 2.0 otherwise keeps the pages of threads that have ended, for as long as any work goes on.
void returnFreedMemoryAtOnce()
{
#if MI_MALLOC_VERSION < 210
    if (mi_option_set) {
        mi_option_set(mi_option_decommit_delay, 0);
        mi_option_set(mi_option_abandoned_page_decommit, 1);
    }
#endif
}

void trimThisThreadsHeap()
{
    if (mi_collect)
        mi_collect(true);
}

} // namespace cadre
