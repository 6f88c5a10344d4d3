#include "orchestrator/work/cast.h"

#include "company/projects.h"
#include "engines/engine_catalog.h"
#include "orchestrator/sample.h"
#include "queries/routing.h"

namespace cadre {

namespace {

Routing routingOf(const Site &site, const RunState &run, const Session &session, const Agent &agent)
{
    // A task stays with what it began with, so that its conversation can go on.
    if (const Session *before = run.sessionBefore(session);
        before && before->agent == agent.id && !before->engine.isEmpty())
        return before->routing;
    const auto &plan = run.round(session.round)->plan;
    const Task *task = plan ? plan->task(session.task) : nullptr;
    if (!task || task->type.isEmpty() || !run.spec.engine.isEmpty() || !run.spec.model.isEmpty())
        return {.type = task ? task->type : QString()};
    Routing routing = routeTask(site.paths, site.company, site.machine, site.host, run.spec.project, task->type, agent);
    routing.overridden = routing.recommended && !session.model.isEmpty() && session.model != routing.recommended->model;
    return routing;
}

} // namespace

Result<Agent> agentNamed(const Site &site, const QString &id)
{
    if (id != guestId)
        return site.company.agent(id);
    QList<Scope> scopes;
    for (const Agent &agent : site.company.agents)
        scopes.append(agent.scope);
    Agent guest{.id = guestId,
                .name = Tr::tr("Guest"),
                .engine = site.company.agent(site.company.cast.developer).value_or(Agent()).engine,
                .tools = {u"fs"_s, u"terminal"_s},
                .scope = checkScope(site.project.name, scopes)};
    narrowToSubfolder(guest, site.project);
    return guest;
}

Result<Agent> agentOf(const Site &site, const RunState &run, const Session &session)
{
    Agent agent = TRY(agentNamed(site, session.agent));
    if (run.onlyReads(session))
        agent.scope = readOnly(agent.scope);
    return agent;
}

Result<Casting> castSession(const Site &site, const RunState &run, const Session &session, const Agent &agent)
{
    const Routing routing = routingOf(site, run, session, agent);
    Route route{run.spec.engine, run.spec.model.isEmpty() ? session.model : run.spec.model};
    if (const auto &fallback = run.assignment(session.assignment)->fallback)
        route = *fallback;
    else if (routing.recommended && !routing.overridden)
        route = *routing.recommended;

    const Engine engine = TRY(engineOf(site, route.engine, agent));
    // An agent's model is a name that only its own engine knows.
    if (route.model.isEmpty()
        && (route.engine.isEmpty() || engineOf(site, {}, agent).value_or(Engine()).name == engine.name))
        route.model = agent.model;
    return Casting{engine, route.model, routing};
}

Result<Engine> engineOf(const Site &site, const QString &chosen, const Agent &agent)
{
    if (chosen == sampleEngineName)
        return sampleEngine();
    return readyEngine(site.machine, site.host, chosen.isEmpty() ? agent.engine : chosen);
}

} // namespace cadre
