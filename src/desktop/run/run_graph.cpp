#include "desktop/run/run_graph.h"

#include "desktop/common/company_session.h"
#include "desktop/run/run_feed.h"
#include "domain/steering.h"
#include "domain/task_graph.h"

namespace cadre {

RunGraph::RunGraph(RunFeed &feed) : m_feed(feed)
{
    connect(this, &GraphPanel::planEdited, this,
            [this](const Plan &plan) { m_feed.send(u"plan edit"_s, {{"plan", toJson(plan)}}); });
    connect(this, &GraphPanel::messageRequested, this, [this](const QString &task, const QString &text) {
        m_feed.send(u"tell"_s, {{"task", task}, {"text", text}});
    });
    connect(this, &GraphPanel::taskActionRequested, this,
            [this](const QString &task, TaskAction action, const QString &agent) {
                QJsonObject arguments{{"task", task}};
                if (action == TaskAction::Reassign)
                    arguments.insert("agent", agent);
                m_feed.send("task " + nameOf(action), arguments);
            });
}

bool RunGraph::showRound(const Round *round)
{
    if (!round || !round->plan || round->plan->nothingToChange)
        return false;
    const RunState &run = m_feed.run();
    const bool steerable = !m_feed.isRewound() && round->number == run.rounds.size() && takesSteering(run);
    setContent({.key = u"%1/%2"_s.arg(run.spec.id).arg(round->number),
                .mode = m_feed.planWait() ? GraphMode::Edit
                        : steerable       ? GraphMode::Steer
                                          : GraphMode::View,
                .plan = *round->plan,
                .tasks = taskViews(run, round->number),
                .context = run.planContext(m_feed.session().company().agents),
                .now = m_feed.now()});
    return true;
}

} // namespace cadre
