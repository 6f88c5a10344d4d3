#include "queries/matters.h"

#include "domain/board_access.h"
#include "domain/catch_up.h"
#include "domain/lookup.h"
#include "store/board_store.h"
#include "store/trigger_store.h"
#include "system/format.h"

namespace cadre {

namespace {

QString filesToLandText(const QStringList &files)
{
    constexpr qsizetype shown = 8;
    const QString list = files.mid(0, shown).join(u", ");
    return files.size() > shown ? Tr::tr("It changes %1 and more.").arg(list) : Tr::tr("It changes %1.").arg(list);
}

void addRunMatters(const RunSummary &run, QList<Matter> &matters)
{
    const auto add = [&](MatterKind kind, const QString &text, qint64 since) {
        matters.append({run.id + u'-' + nameOf(kind), kind, run.title(), text, run.id, run.project, {}, since});
    };
    if (!run.spentBudget.isEmpty() && !run.landed)
        add(MatterKind::Budget, run.spentBudget, run.endedAt);
    if (run.status == RunStatus::Interrupted)
        add(MatterKind::Interrupted, Tr::tr("Cadre stopped while it ran. Its work is kept."),
            run.calls.isEmpty() ? run.createdAt : run.calls.last().at);
    if (run.canLand) {
        const QString verdict = run.status == RunStatus::BestEffort ? Tr::tr("This is its best round.")
                                : run.score ? Tr::tr("It scored %1.").arg(formatScore(*run.score))
                                            : QString();
        add(MatterKind::Result, (verdict + u' ' + filesToLandText(run.filesToLand)).trimmed(), run.endedAt);
        Matter &result = matters.last();
        result.fellShort = run.status == RunStatus::BestEffort;
        if (run.landingError) {
            result.refused = true;
            result.conflicts = asksToCatchUp(*run.landingError, run.id);
            result.text = result.conflicts ? run.landingError->message : run.landingError->text();
        }
    }
}

// A task that is sent back gets a new run, so the result that was turned down waits for nobody.
void dropRejectedResults(const BoardTask &task, QList<Matter> &matters)
{
    const TaskChange *rejection =
        lastWhere(task.history, [](const TaskChange &change) { return change.action == TaskAct::Rejected; });
    if (!rejection)
        return;
    matters.removeIf([&](const Matter &matter) {
        return matter.kind == MatterKind::Result && matter.since <= rejection->at && task.runs.contains(matter.run);
    });
}

// A run that is in the inbox itself stands for its task and its trigger.
bool hasMatterOfRun(const QList<Matter> &matters, const QString &run)
{
    return !run.isEmpty() && std::ranges::count(matters, run, &Matter::run) > 0;
}

std::optional<Matter> matterOfTask(const BoardTask &task)
{
    const QString user = Actor::user().id;
    Matter matter{.id = task.id,
                  .title = task.id + u' ' + task.title,
                  .text = task.description,
                  .run = task.runs.value(task.runs.size() - 1),
                  .project = task.project,
                  .agent = task.assignedTo,
                  .since = task.updatedAt};
    QStringList reasons;
    for (const Blocker &blocker : task.openBlockers()) {
        if (blocker.assignedTo == user)
            reasons << blocker.reason;
    }
    if (task.status == TaskStatus::Blocked && !reasons.isEmpty()) {
        matter.kind = MatterKind::Blocker;
        matter.text = reasons.join(u'\n');
    } else if (task.status == TaskStatus::Review && (task.reviewers.isEmpty() || task.reviewers.contains(user))) {
        matter.kind = MatterKind::Review;
    } else if (task.status == TaskStatus::Assigned && task.assignedTo == user && task.createdBy != user) {
        matter.kind = MatterKind::Chore;
        matter.agent = task.createdBy;
    } else {
        return std::nullopt;
    }
    return matter;
}

// For each channel, what agents have said to the user since the user last wrote there or dismissed it.
QList<Matter> mattersOfPosts(const Board &board, const TriggerHistory &history)
{
    const QString user = Actor::user().id;
    QMap<QString, Matter> open;
    for (const Post &post : board.posts) {
        if (post.from == user || history.dismissed.contains(post.id)) {
            open.remove(post.channel);
        } else if (post.mentions.contains(user) || ChannelName::parse(post.channel).members().size() == 1) {
            const QString text = (open.value(post.channel).text + "\n\n" + post.withReferences()).trimmed();
            open.insert(post.channel, {.id = post.id,
                                       .kind = MatterKind::Message,
                                       .title = post.channel,
                                       .text = text,
                                       .agent = post.from,
                                       .since = post.at});
        }
    }
    return open.values();
}

} // namespace

bool isMatterId(const QString &id)
{
    return id.indexOf(u'-') == 1 || enumNamed<MatterKind>(id.section(u'-', 3));
}

QList<Matter> mattersOf(const QList<RunSummary> &runs, const Board &board, const TriggerHistory &history)
{
    QList<Matter> ofRuns;
    for (const RunSummary &run : runs)
        addRunMatters(run, ofRuns);
    for (const BoardTask &task : board.tasks)
        dropRejectedResults(task, ofRuns);
    QList<Matter> matters = ofRuns + mattersOfPosts(board, history);
    for (const BoardTask &task : board.tasks) {
        if (const auto matter = isClosed(task.status) ? std::nullopt : matterOfTask(task);
            matter && !hasMatterOfRun(ofRuns, matter->run))
            matters << *matter;
    }
    for (const Firing &firing : history.firings) {
        if (!firing.alerts || hasMatterOfRun(ofRuns, firing.run))
            continue;
        const MatterKind kind = firing.call.command.isEmpty()       ? MatterKind::Notice
                                : firing.state == FiringState::Held ? MatterKind::Held
                                                                    : MatterKind::Failure;
        matters.append({firing.id,
                        kind,
                        firing.trigger + ": " + firing.about,
                        firing.note,
                        firing.run,
                        {},
                        firing.agent,
                        firing.at});
    }
    matters.removeIf([&](const Matter &matter) { return history.dismissed.value(matter.id, -1) >= matter.since; });
    std::ranges::sort(matters, {},
                      [](const Matter &matter) { return std::tuple(matter.kind, -matter.since, matter.id); });
    return matters;
}

Result<QList<Matter>> loadMatters(const CompanyPaths &paths, const QList<RunSummary> &runs)
{
    const Board board = TRY(loadBoard(paths));
    return mattersOf(runs, board, TRY(loadTriggerHistory(paths)));
}

QString headlineOf(const Matter &matter, const QString &agent)
{
    switch (matter.kind) {
    case MatterKind::Budget:
        return Tr::tr("A budget stopped a run");
    case MatterKind::Interrupted:
        return Tr::tr("A run was interrupted");
    case MatterKind::Held:
        return Tr::tr("Work for %1 was held back").arg(agent);
    case MatterKind::Failure:
        return Tr::tr("Work that a trigger started for %1 failed").arg(agent);
    case MatterKind::Notice:
        return Tr::tr("A trigger needs a look");
    case MatterKind::Blocker:
        return Tr::tr("A task is blocked");
    case MatterKind::Chore:
        return Tr::tr("%1 has a task for you").arg(agent);
    case MatterKind::Review:
        return Tr::tr("A task waits for your review");
    case MatterKind::Message:
        return Tr::tr("%1 wrote to you").arg(agent);
    case MatterKind::Result:
        if (matter.refused)
            return matter.conflicts ? Tr::tr("A result conflicts with its branch") : Tr::tr("A result did not land");
        return matter.fellShort ? Tr::tr("A result did not pass") : Tr::tr("A result is ready to land");
    }
    return {};
}

std::optional<InboxNews::Notification> InboxNews::look(const QList<InboxItem> &waits, const QList<Matter> &matters)
{
    QSet<QString> known;
    QList<Notification> news;
    const auto note = [&](const QString &id, const QString &title, const QString &text) {
        known.insert(id);
        if (m_known && !m_known->contains(id))
            news.append({title, text});
    };
    for (const InboxItem &item : waits)
        note(item.wait.id, Tr::tr("A run needs you"), item.runTitle + u'\n' + firstLine(item.wait.text));
    for (const Matter &matter : matters)
        note(matter.id, headlineOf(matter, matter.agent), matter.title + u'\n' + firstLine(matter.text));
    m_known = known;
    if (news.size() > 1)
        return Notification{Tr::tr("%1 new things wait for you").arg(news.size()), news.first().text};
    return news.isEmpty() ? std::nullopt : std::optional(news.first());
}

} // namespace cadre
