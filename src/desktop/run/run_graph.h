#pragma once

#include "desktop/graph/graph_panel.h"

namespace cadre {

class RunFeed;
struct Round;

// The task graph of a run's round. What the user does in it goes to the run.
class RunGraph : public GraphPanel
{
    Q_OBJECT

public:
    explicit RunGraph(RunFeed &feed);

    // Returns whether the round has tasks to show.
    bool showRound(const Round *round);

private:
    RunFeed &m_feed;
};

} // namespace cadre
