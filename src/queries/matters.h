#pragma once

#include "domain/board.h"
#include "domain/trigger_history.h"
#include "queries/queries.h"

// What waits for the user beside the runs' own waits. Each follows from the runs, the board and the triggers' history.
namespace cadre {

// Kind         approve             reject            answer
// Budget       go on               dismiss it        raise the limit to that, and go on
// Interrupted  go on               cancel the run    -
// Held         start it            dismiss it        -
// Failure      try again           dismiss it        -
// Notice       -                   dismiss it        -
// Blocker      unblock the task    dismiss it        unblock it, with a note
// Chore        it is done          dismiss it        done, with a note
// Review       accept the task     send it back      send it back, and say why
// Message      -                   dismiss it        write back
// Result       land it             discard it        ask for changes
enum class MatterKind { Budget, Interrupted, Held, Failure, Notice, Blocker, Chore, Review, Message, Result };
constexpr auto enumNames(MatterKind)
{
    return std::array{"budget",  "interrupted", "held",   "failure", "notice",
                      "blocker", "chore",       "review", "message", "result"};
}

struct Matter {
    QString id; // <run>-<kind>, or a firing's, a task's or a message's
    MatterKind kind = MatterKind::Result;
    QString title; // of the run, trigger, task or channel
    QString text;
    QString run;
    QString project;
    QString agent;
    qint64 since = 0;
    bool fellShort = false; // a result that did not pass
    bool refused = false;   // a result whose last landing failed; `text` says why
    bool conflicts = false; // and its branch was in the way, so it can catch up

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("kind", self.kind);
        field("title", self.title);
        field("text", self.text);
        field("run", self.run);
        field("project", self.project);
        field("agent", self.agent);
        field("since", self.since);
        field("fell_short", self.fellShort);
        field("refused", self.refused);
        field("conflicts", self.conflicts);
    }
};

// Whether an id from the inbox is a matter's, rather than a wait's or a run's.
bool isMatterId(const QString &id);

// In the order of their kinds, without those that were dismissed.
QList<Matter> mattersOf(const QList<RunSummary> &runs, const Board &board, const TriggerHistory &history);
Result<QList<Matter>> loadMatters(const CompanyPaths &paths, const QList<RunSummary> &runs);

// What to call it in a heading or a notification. `agent` is the name of its agent.
QString headlineOf(const Matter &matter, const QString &agent);

// Tells the desktop of what comes into the inbox.
class InboxNews
{
public:
    struct Notification {
        QString title;
        QString text;
    };

    // One for all that was not there the last time. The first look finds nothing new.
    std::optional<Notification> look(const QList<InboxItem> &waits, const QList<Matter> &matters);
    bool hasLooked() const { return m_known.has_value(); }

private:
    std::optional<QSet<QString>> m_known;
};

} // namespace cadre
