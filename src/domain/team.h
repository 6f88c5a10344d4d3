#pragma once

#include "domain/review.h"
#include "domain/scope.h"

#include <QMap>

namespace cadre {

// An agent with its role's and the company's defaults applied.
struct Agent {
    QString id;
    QString name;
    QString role;
    QString description;
    QString engine; // empty: the first that is configured or installed
    QString model;  // empty: the engine's own default
    QString effort;
    QStringList tools;
    Scope scope;
    QString prompt;                 // the role's, with its variables filled in
    QMap<QString, QString> servers; // further MCP servers: a shell command for each name
    QString startHook;              // shell commands that run in its sandbox, around each session
    QString endHook;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("name", self.name);
        field("role", self.role);
        field("description", self.description);
        field("engine", self.engine);
        field("model", self.model);
        field("effort", self.effort);
        field("tools", self.tools);
        field("fs_scope", self.scope);
        field("mcps", self.servers);
        field("on_session_start", self.startHook);
        field("on_session_end", self.endHook);
    }
};

// What a run must reach, and how long it may try.
struct LoopRules {
    double threshold = 70;
    int maxRounds = 3;
    Scores weights{
        .correctness = 0.25, .codeQuality = 0.2, .security = 0.2, .performance = 0.15, .maintainability = 0.2};
    int planSeconds = 900;
    int executeSeconds = 3600;
    int checkSeconds = 1800; // set-up too
    int reviewSeconds = 900;
    std::optional<int> gateSeconds; // for the check alone, in place of checkSeconds

    static void fields(auto &self, auto &&field)
    {
        field("threshold", self.threshold);
        field("max_rounds", self.maxRounds);
        field("weights", self.weights);
        field("plan_seconds", self.planSeconds);
        field("execute_seconds", self.executeSeconds);
        field("check_seconds", self.checkSeconds);
        field("review_seconds", self.reviewSeconds);
        field("gate_seconds", self.gateSeconds);
    }
};

// For one session, with all that it starts.
struct SessionLimits {
    int silenceSeconds = 600;
    int processes = 2048;
    int memoryMiB = 8192;
};

// Each limit warns first and then stops the work; 0 is no limit. Tokens leave out cache reads, and money leaves out
// what a subscription covers.
struct Budget {
    qint64 dailyTokenLimit = 0; // for all of the company's sessions
    int alertAt = 80;           // percent of a limit
    double dailyUsd = 0;
    qint64 runTokens = 0;
    double runUsd = 0;
    qint64 sessionTokens = 0;
    double sessionUsd = 0;
};

// What a session may do inside its scope: read; write after its CLI has asked the user; or write without asking.
enum class Allow { ReadOnly, Ask, Yolo };
constexpr auto enumNames(Allow)
{
    return std::array{"read-only", "ask", "yolo"};
}

// What drives a session. An empty model is the engine's own default.
struct Route {
    QString engine;
    QString model;

    bool operator==(const Route &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("engine", self.engine);
        field("model", self.model);
    }
};

// The ids of the agents that the loop uses; empty where the team has none.
struct Cast {
    QString planner;
    QString developer;
    QString reviewer;

    static void fields(auto &self, auto &&field)
    {
        field("planner", self.planner);
        field("developer", self.developer);
        field("reviewer", self.reviewer);
    }
};

// Stands in for the project of a run that works on the company's own files alone. No real project can have this name.
constexpr auto noProject = "_company"_L1;

struct Project {
    QString name;
    QString check;
    QString setup;
    QString quickCheck; // for each task, where the check is slow
    QString service;    // starts in each sandbox, and returns once it is ready
    QString start;      // runs the project, for the user to try
    int startPort = 0;  // where that listens; 0 for none
    QString subfolder;  // of a monorepo: agents write only there
    // The rest grants something, so it belongs to this machine and is kept out of the company folder.
    QString folder;             // empty when the project has no location here
    QStringList copyFiles;      // globs of git-ignored files that worktrees get a copy of
    QStringList hosts;          // what its agents, set-up and check may reach
    QStringList ports;          // likewise, of this machine's loopback
    QStringList sockets;        // likewise
    QStringList setupVariables; // names; only the set-up gets their values
    QStringList setupFiles;     // credentials that only the set-up gets

    // The ports, as rules for hosts.
    QStringList loopbackHosts() const
    {
        QStringList rules;
        for (const QString &port : ports)
            rules.append("localhost:" + port);
        return rules;
    }

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("folder", self.folder);
        field("check", self.check);
        field("setup", self.setup);
        field("quick_check", self.quickCheck);
        field("service", self.service);
        field("start", self.start);
        field("start_port", self.startPort);
        field("subfolder", self.subfolder);
        field("copy_files", self.copyFiles);
        field("hosts", self.hosts);
        field("ports", self.ports);
        field("sockets", self.sockets);
        field("setup_variables", self.setupVariables);
        field("setup_files", self.setupFiles);
    }
};

struct Company {
    QString root; // canonical
    QString name;
    LoopRules loop;
    SessionLimits limits;
    int maxConcurrentAgents = 4;
    int maxConcurrentBuilds = 2; // set-ups and checks
    Budget budget;
    Cast cast;
    QList<Agent> agents;
    QList<Project> projects;
    QMap<QString, QStringList> agentHosts; // by agent id: further hosts that the user allowed on this machine

    // The errors list the names that exist.
    Result<Agent> agent(const QString &id) const;
    Result<Project> project(const QString &projectName) const;
};

struct Engine {
    QString name;
    QString protocol;
    QStringList command;
    QString baseUrl;
    QMap<QString, QString> env;
    bool withholdKey = false; // keep the environment's API key from it, so that its login is billed
    bool enabled = true;
    QString key; // from the keyring, for this engine alone; held in memory only
};

// $XDG_CONFIG_HOME/cadre/config.yaml
struct MachineConfig {
    QList<Engine> engines; // in the file's order
    QStringList mounts;    // further paths that every agent may read
};

} // namespace cadre
