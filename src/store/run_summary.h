#pragma once

#include "domain/run_state.h"
#include "system/paths.h"

namespace cadre {

// A session, or a piece of background work.
struct ModelCall {
    qint64 at = 0; // when a session began, or background work ended
    QString agent;
    Route route;
    Phase phase = Phase::Execute;
    QString type;                   // the task's, as routing knew it
    std::optional<Outcome> outcome; // empty while it runs
    Tally tally;
    bool setBack = false; // by an account or a budget, through no fault of its work

    bool isBackground() const { return phase >= Phase::Memory; }
    bool succeeded() const { return outcome == Outcome::Succeeded; }
    bool failed() const; // one that runs, or was cancelled, interrupted or set back, has not

    static void fields(auto &self, auto &&field)
    {
        field("at", self.at);
        field("agent", self.agent);
        field("route", self.route);
        field("phase", self.phase);
        field("type", self.type);
        field("outcome", self.outcome);
        field("tally", self.tally);
        field("set_back", self.setBack);
    }
};

// A session that is going on.
struct Occupation {
    QString agent;
    QString run;
    QString project;
    QString session;
    Phase phase = Phase::Execute;
    QString task;
    QString title; // the task's, else the request's first line
    qint64 since = 0;

    static void fields(auto &self, auto &&field)
    {
        field("agent", self.agent);
        field("run", self.run);
        field("project", self.project);
        field("session", self.session);
        field("phase", self.phase);
        field("task", self.task);
        field("title", self.title);
        field("since", self.since);
    }
};

// As much of a run as lists of runs show.
struct RunSummary {
    QString id;
    QString project;
    QString prompt; // its start, when it is long
    QString workflow;
    qint64 createdAt = 0;
    qint64 endedAt = 0;
    RunStatus status = RunStatus::Running;
    bool landed = false;
    bool canLand = false;
    bool busy = false;
    std::optional<double> score;
    std::optional<double> costUsd;
    QStringList agents; // who had a session
    QList<Wait> openWaits;
    QList<Occupation> occupations;
    QList<ModelCall> calls;  // none for an imported run, which is not Cadre's spending
    QStringList filesToLand; // the first few
    QString spentBudget;     // why it stopped, if a budget stopped it
    std::optional<Error> landingError;

    QString title() const; // the request's first line

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("project", self.project);
        field("prompt", self.prompt);
        field("workflow", self.workflow);
        field("created_at", self.createdAt);
        field("ended_at", self.endedAt);
        field("state", self.status);
        field("landed", self.landed);
        field("can_land", self.canLand);
        field("busy", self.busy);
        field("score", self.score);
        field("cost_usd", self.costUsd);
        field("agents", self.agents);
        field("open_waits", self.openWaits);
        field("occupations", self.occupations);
        field("calls", self.calls);
        field("files_to_land", self.filesToLand);
        field("spent_budget", self.spentBudget);
        field("landing_error", self.landingError);
    }
};

// Reads the control log again if the run had background work.
RunSummary summaryOf(const CompanyPaths &paths, const RunState &run);

} // namespace cadre
