#include "orchestrator/commands/follow_up_commands.h"
#include "orchestrator/commands/handlers.h"
#include "queries/history/housekeeping.h"
#include "store/run_store.h"

namespace cadre {

namespace {

// The result of a run that the user has merged by hand. Null for any other.
Revision resultMergedByHand(const Order &order, const QString &id)
{
    const Result<RunState> run = loadRun(order.orchestrator.paths, id);
    if (!run || !run->canLand())
        return {};
    const Revision result = run->bestRound()->head;
    const Result<Site> site = order.orchestrator.siteOf(*run, order.request.environment);
    return site && site->workspace().holds(run->spec.branch, run->spec.base, result).value_or(false) ? result
                                                                                                     : Revision();
}

Result<QJsonValue> deleteForGood(const Order &order)
{
    const CompanyPaths &paths = order.orchestrator.paths;
    const QString id = order.get("id");
    const bool force = order.get<bool>("force");
    if (!force)
        TRY(checkEditsHaveJoined(order, id));
    const Revision merged = force ? Revision() : resultMergedByHand(order, id);
    TRY(deleteRun(paths, id, [&](const std::function<Result<>()> &remove) {
        return order.orchestrator.runs.whileAtRest(id, [&]() -> Result<> {
            const RunState run = loadRun(paths, id).value_or(RunState());
            const bool unlanded = run.canLand() && run.bestRound()->head != merged;
            if (force || !(unlanded || run.status == RunStatus::Interrupted))
                return remove();
            return fail(Tr::tr("Run %1 has work that has not landed.").arg(id),
                        Tr::tr("To delete it all the same, run: cadre delete %1 --force").arg(id), ErrorKind::Unlanded);
        });
    }));
    return QJsonObject{{"id", id}};
}

} // namespace

Handlers deleteHandlers()
{
    return {{u"delete"_s, deleteForGood}};
}

} // namespace cadre
