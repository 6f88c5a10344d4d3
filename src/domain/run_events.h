#pragma once

#include "domain/run_state.h"

// A run's control log. An event named *.started is an intent: it is synced before the work begins, and its outcome
// follows. RunState::apply gives each its meaning.
namespace cadre {

struct NoFields {
    static void fields(auto & /*self*/, auto && /*field*/) {}
};

struct RunCreated : RunSpec {
    static constexpr auto type = "run.created";
};
struct RunPaused : NoFields {
    static constexpr auto type = "run.paused";
};
struct RunInterrupted : NoFields {
    static constexpr auto type = "run.interrupted";
};
// After a pause, an interruption or a failure.
struct RunResumed : NoFields {
    static constexpr auto type = "run.resumed";
};
struct CancelRequested : NoFields {
    static constexpr auto type = "run.cancel_requested";
};
struct RunDiscarded : NoFields {
    static constexpr auto type = "run.discarded";
};

struct RunWarned : Remark {
    static constexpr auto type = "run.warned";
};

struct RunFinished {
    static constexpr auto type = "run.finished";
    RunStatus status = RunStatus::Failed;
    QString reason;
    QString error;

    static void fields(auto &self, auto &&field)
    {
        field("state", self.status);
        field("stop_reason", self.reason);
        field("error", self.error);
    }
};

struct StepEntered {
    static constexpr auto type = "step.entered";
    QString step;
    int round = 0;
    QString after; // the outcome of the step before

    static void fields(auto &self, auto &&field)
    {
        field("step", self.step);
        field("round", self.round);
        field("after", self.after);
    }
};

// An agent says how its step came out.
struct StepReported {
    static constexpr auto type = "step.reported";
    QString outcome;
    QString summary;

    static void fields(auto &self, auto &&field)
    {
        field("outcome", self.outcome);
        field("summary", self.summary);
    }
};

// A gate has waited longer than its timeout.
struct StepOverdue : NoFields {
    static constexpr auto type = "step.overdue";
};

struct SessionStarted {
    static constexpr auto type = "session.started";
    QString session;
    QString assignment;
    QString agent;
    Phase phase = Phase::Execute;
    QString task;
    Revision from;

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("assignment", self.assignment);
        field("agent", self.agent);
        field("phase", self.phase);
        field("task", self.task);
        field("from", self.from);
    }
};

// Its worktree is ready, and the engine is about to start.
struct SessionLaunched {
    static constexpr auto type = "session.launched";
    QString session;
    QString engine;
    QString model;
    Routing routing;

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("engine", self.engine);
        field("model", self.model);
        field("routing", self.routing);
    }
};

struct SessionEnded {
    static constexpr auto type = "session.ended";
    QString session;
    Outcome outcome = Outcome::Failed;
    QString problem;
    QString reply;
    QString conversation;
    Tally tally;
    std::optional<Snapshot> snapshot;
    QStringList filesChanged; // since the run's base
    std::optional<Setback> setback;

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("outcome", self.outcome);
        field("problem", self.problem);
        field("reply", self.reply);
        field("conversation", self.conversation);
        field("tally", self.tally);
        field("snapshot", self.snapshot);
        field("setback", self.setback);
        field("files_changed", self.filesChanged);
    }
};

// A model call that serves a session or its run, and that nothing waits for.
struct BackgroundEnded {
    static constexpr auto type = "background.ended";
    QString session; // that it was about
    Phase phase = Phase::Memory;
    QString agent;
    Route route;
    Outcome outcome = Outcome::Failed;
    QString reply;
    Tally tally;

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("phase", self.phase);
        field("agent", self.agent);
        field("route", self.route);
        field("outcome", self.outcome);
        field("reply", self.reply);
        field("tally", self.tally);
    }
};

struct PlanSubmitted {
    static constexpr auto type = "plan.submitted";
    QString by; // an agent's id, or "user" for an edit
    Plan plan;

    static void fields(auto &self, auto &&field)
    {
        field("by", self.by);
        field("plan", self.plan);
    }
};

struct ExplorersSent {
    static constexpr auto type = "explorers.sent";
    QString assignment;
    QStringList questions;

    static void fields(auto &self, auto &&field)
    {
        field("assignment", self.assignment);
        field("questions", self.questions);
    }
};

struct ReviewSubmitted : Review {
    static constexpr auto type = "review.submitted";
};

struct RoundJudged : Verdict {
    static constexpr auto type = "round.judged";
};

struct MergeStarted {
    static constexpr auto type = "merge.started";
    QString assignment;

    static void fields(auto &self, auto &&field) { field("assignment", self.assignment); }
};

struct MergeEnded {
    static constexpr auto type = "merge.ended";
    QString assignment;
    Revision revision; // holds conflict markers when there are conflicts
    QStringList conflicts;
    QStringList filesChanged; // since the run's base
    QString problem;

    static void fields(auto &self, auto &&field)
    {
        field("assignment", self.assignment);
        field("revision", self.revision);
        field("conflicts", self.conflicts);
        field("files_changed", self.filesChanged);
        field("problem", self.problem);
    }
};

struct CheckStarted {
    static constexpr auto type = "check.started";
    QString check;
    QString command;
    Revision revision;
    bool forLanding = false;

    static void fields(auto &self, auto &&field)
    {
        field("check", self.check);
        field("command", self.command);
        field("revision", self.revision);
        field("for_landing", self.forLanding);
    }
};

struct CheckEnded {
    static constexpr auto type = "check.ended";
    QString check;
    Outcome outcome = Outcome::Failed;
    int exitCode = -1;
    QString output;
    Revision revision;        // with the commit hooks' edits; null when they made none
    QStringList filesChanged; // of that revision, since the run's base

    static void fields(auto &self, auto &&field)
    {
        field("check", self.check);
        field("outcome", self.outcome);
        field("exit_code", self.exitCode);
        field("output", self.output);
        field("revision", self.revision);
        field("files_changed", self.filesChanged);
    }
};

struct BaseStarted {
    static constexpr auto type = "base.started";
    QString base; // the check's id
    QString command;
    bool afresh = false; // whatever is known of this tree

    static void fields(auto &self, auto &&field)
    {
        field("base", self.base);
        field("command", self.command);
        field("afresh", self.afresh);
    }
};

struct BaseEnded {
    static constexpr auto type = "base.ended";
    QString base;
    Outcome outcome = Outcome::Failed;
    int exitCode = -1;
    QString output;
    bool failedSetUp = false;
    bool reused = false;
    int seconds = 0;

    static void fields(auto &self, auto &&field)
    {
        field("base", self.base);
        field("outcome", self.outcome);
        field("exit_code", self.exitCode);
        field("output", self.output);
        field("failed_set_up", self.failedSetUp);
        field("reused", self.reused);
        field("seconds", self.seconds);
    }
};

struct BaseDecided {
    static constexpr auto type = "base.decided";
    BaseChoice choice = BaseChoice::GoOn;
    QString command; // the narrower check, or the set-up for Again

    static void fields(auto &self, auto &&field)
    {
        field("choice", self.choice);
        field("command", self.command);
    }
};

// Its id is given by the fold.
struct WaitOpened : Wait {
    static constexpr auto type = "wait.opened";
};

struct WaitResolved {
    static constexpr auto type = "wait.resolved";
    QString id;
    Decision decision = Decision::Withdrawn;
    QString answer;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("decision", self.decision);
        field("answer", self.answer);
    }
};

struct MessageSent {
    static constexpr auto type = "message.sent";
    QString assignment;
    QString sender;
    QString text;
    QString post;
    QString origin; // the sender's assignment, for a teammate. Such a message wakes a task that has finished
    bool awaitsReply = false;
    QString channel;

    static void fields(auto &self, auto &&field)
    {
        field("assignment", self.assignment);
        field("sender", self.sender);
        field("text", self.text);
        field("post", self.post);
        field("origin", self.origin);
        field("awaits_reply", self.awaitsReply);
        field("channel", self.channel);
    }
};

struct NotePublished : Note {
    static constexpr auto type = "note.published";
};

// A running session took a message into its turn.
struct MessageTaken {
    static constexpr auto type = "message.taken";
    QString session;
    qint64 message = 0; // its place among the run's messages

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("message", self.message);
    }
};

// Cadre asks once more for a plan or a verdict that a session did not give.
struct Reminded {
    static constexpr auto type = "assignment.reminded";
    QString assignment;
    QString text; // what is missing, where it is something else

    static void fields(auto &self, auto &&field)
    {
        field("assignment", self.assignment);
        field("text", self.text);
    }
};

enum class TaskAction { Retry, Skip, Reassign, Cancel };
constexpr auto enumNames(TaskAction)
{
    return std::array{"retry", "skip", "reassign", "cancel"};
}

struct TaskSteered {
    static constexpr auto type = "task.steered";
    QString assignment;
    TaskAction action = TaskAction::Retry;
    QString agent; // for Reassign

    static void fields(auto &self, auto &&field)
    {
        field("assignment", self.assignment);
        field("action", self.action);
        field("agent", self.agent);
    }
};

struct CommentsSent {
    static constexpr auto type = "comments.sent";
    QList<LineComment> comments;

    static void fields(auto &self, auto &&field) { field("comments", self.comments); }
};

struct ReplySent {
    static constexpr auto type = "reply.sent";
    QString text;
    QString session;

    static void fields(auto &self, auto &&field)
    {
        field("text", self.text);
        field("session", self.session);
    }
};

// What a session's conversation spent while the user went on with it in a terminal.
struct TerminalEnded {
    static constexpr auto type = "terminal.ended";
    QString session;
    qint64 openedAt = 0;
    Tally tally;

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("opened_at", self.openedAt);
        field("tally", self.tally);
    }
};

// The user's own changes to the result.
struct EditsJoined {
    static constexpr auto type = "edits.joined";
    QString session; // that was continued in a terminal; empty for edits made in an editor
    Revision revision;

    static void fields(auto &self, auto &&field)
    {
        field("session", self.session);
        field("revision", self.revision);
    }
};

struct LandStarted : LandOptions {
    static constexpr auto type = "land.started";
};

// The last record before the user's repository is written.
struct LandPrepared : Landing {
    static constexpr auto type = "land.prepared";
};

struct LandEnded {
    static constexpr auto type = "land.ended";
    std::optional<Error> error;
    QString pullRequest;

    static void fields(auto &self, auto &&field)
    {
        field("error", self.error);
        field("pull_request", self.pullRequest);
    }
};

struct LandUndone : NoFields {
    static constexpr auto type = "land.undone";
};

} // namespace cadre
