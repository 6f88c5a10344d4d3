#include "support/team_fixture.h"

#include "domain/wire.h"
#include "store/log_reader.h"
#include "store/run_store.h"
#include "support/testing.h"
#include "system/file_lock.h"
#include "system/files.h"
#include "system/program.h"
#include "system/socket_path.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QRegularExpression>
#include <QThread>

#include <csignal>
#include <sys/socket.h>

namespace cadre::testing {

using namespace std::chrono_literals;

namespace {

constexpr auto scriptFunctions = R"sh(
brief=$(cat)
task() { printf '{"id": "%s", "title": "Do %s", "description": "The aim of %s"%s}' "$1" "$1" "$1" "${2:+, $2}"; }
plan() {
    [ $# -gt 0 ] || set -- "$(task work)"
    printf '{"summary": "Change the shop", "tasks": [%s]}' "$(IFS=,; printf %s "$*")" | cadre tool submit_plan
}
review() {
    printf '{"scores": {"correctness": %s, "code_quality": %s, "security": %s, "performance": %s, "maintainability": %s}%s}' \
        "$1" "$1" "$1" "$1" "$1" "${2:+, $2}" | cadre tool submit_review
}
await() { until [ -e "$SIGNALS/$1" ]; do sleep 0.05; done; }
)sh";

void pollUntil(const std::function<bool()> &condition, const std::function<QString()> &state)
{
    const QDeadlineTimer patience(2min);
    while (!condition()) {
        if (patience.hasExpired())
            must<void>(fail("Waited in vain: " + state()));
        QThread::msleep(10);
    }
}

bool connectTo(QLocalSocket &socket, const CompanyPaths &paths)
{
    const SocketPath path(paths.socket());
    socket.connectToServer(path.address());
    return socket.waitForConnected();
}

qint64 orchestratorIdOf(const CompanyPaths &paths)
{
    QLocalSocket socket;
    ucred peer{};
    socklen_t size = sizeof peer;
    if (connectTo(socket, paths))
        getsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.pid;
}

} // namespace

TeamFixture::Files TeamFixture::shopFiles()
{
    return {{u"README.md"_s, "# Shop\n"},
            {u"AGENTS.md"_s, "Prices are whole euros.\n"},
            {u"price.txt"_s, "1\n"},
            {u"check.sh"_s, "grep -qx 3 price.txt || { echo \"the price is $(cat price.txt), not 3\"; exit 1; }\n"}};
}

TeamFixture::TeamFixture(const Files &files, const QString &check, bool addProject)
{
    // Daily budgets and usage start afresh at midnight, which would be in the middle of a test.
    while (QTime::currentTime() >= QTime(23, 59))
        QThread::sleep(1);
    repository(u"shop"_s, files);
    must(makeFolder(path(u"signals"_s)));
    scriptLoop(u"echo 3 > price.txt"_s);
    ok({u"init"_s, path(u"company"_s)});
    setExtractor(false);
    qputenv("CADRE_COMPANY", path(u"company"_s).toUtf8());
    if (!addProject)
        return;
    must(writeFile(paths().grants(), "triggers: {assignment: false, mention: false, message: false}\n"));
    ok({u"project"_s, u"add"_s, path(u"shop"_s), u"--check"_s, check, u"--setup"_s, QString()});
}

TeamFixture::~TeamFixture()
{
    killOrchestrator();
}

void TeamFixture::script(const QString &shell) const
{
    useEngine({.name = u"script"_s,
               .protocol = u"command"_s,
               .command = {u"/bin/sh"_s, u"-ec"_s, scriptFunctions + shell},
               .env = {{u"SIGNALS"_s, path(u"signals"_s)}}});
}

void TeamFixture::scriptLoop(const QString &work, const QString &planner, const QString &reviewer) const
{
    script(u"case $CADRE_PHASE in\nplan) %1\n;;\nreview) %2\n;;\n*) %3\n;;\nesac"_s.arg(planner, reviewer, work));
}

void TeamFixture::useEngine(const Engine &engine) const
{
    QJsonObject entry{{"protocol", engine.protocol}, {"command", toJson(engine.command)}, {"env", toJson(engine.env)}};
    if (!engine.baseUrl.isEmpty())
        entry.insert("base_url", engine.baseUrl);
    const QJsonObject config{{"engines", QJsonObject{{engine.name, entry}}},
                             {"mounts", QJsonArray{path(u"signals"_s)}}};
    must(writeFile(path(u"config/cadre/config.yaml"_s), QJsonDocument(config).toJson()));
}

void TeamFixture::signal(const QString &name) const
{
    write("signals/" + name, {});
}

void TeamFixture::set(const QString &key, const QString &value) const
{
    QString yaml = QString::fromUtf8(read(u"company/company.yaml"_s));
    yaml.remove(QRegularExpression(u"^  %1:.*\n(    .*\n)*"_s.arg(key), QRegularExpression::MultilineOption));
    yaml.replace(QRegularExpression(u"^settings:.*\n"_s, QRegularExpression::MultilineOption),
                 u"settings:\n  %1: %2\n"_s.arg(key, value));
    must(writeFile(path(u"company/company.yaml"_s), yaml.toUtf8()));
}

void TeamFixture::setExtractor(bool enabled) const
{
    set(u"extractor"_s, enabled ? u"{enabled: true}"_s : u"{enabled: false}"_s);
}

Answer TeamFixture::cadre(const QStringList &arguments, const QByteArray &input) const
{
    const ProgramResult result =
        must(runProgram({.command = QStringList{binFolder() + "/cadre", u"--json"_s} + arguments,
                         .environment = currentEnvironment(),
                         .folder = QFile::exists(path(u"shop"_s)) ? path(u"shop"_s) : path(),
                         .input = input,
                         .timeout = 5min}));
    const QJsonValue json = QJsonDocument::fromJson('[' + result.output + ']').array().at(0);
    return {result.exitCode, QString::fromUtf8(result.output), result.errorOutput, json};
}

Answer TeamFixture::ok(const QStringList &arguments, const QByteArray &input) const
{
    const Answer answer = cadre(arguments, input);
    if (answer.exitCode != 0)
        must<void>(fail(u"cadre %1 exited with %2: %3"_s.arg(arguments.join(u' '), QString::number(answer.exitCode),
                                                             answer.all())));
    return answer;
}

QString TeamFixture::start(const QString &command, const QJsonObject &arguments) const
{
    if (orchestratorId() == 0)
        cadre({u"wait"_s, u"none"_s}); // starts one
    QLocalSocket socket;
    connectTo(socket, paths());
    const Request request{.command = command,
                          .arguments = arguments,
                          .workingFolder = path(u"shop"_s),
                          .environment = currentEnvironment()};
    socket.write(QJsonDocument(toJson(request).toObject()).toJson(QJsonDocument::Compact) + '\n');
    while (!socket.canReadLine() && socket.waitForReadyRead(120'000)) {
    }
    const auto reply = fromJson<Reply>(QJsonDocument::fromJson(socket.readLine()).object());
    const QString id = reply.result["id"_L1].toString();
    if (id.isEmpty())
        must<void>(tl::unexpected(reply.error.value_or(Error{u"The orchestrator did not answer."_s})));
    return id;
}

RunState TeamFixture::run(const QString &id) const
{
    return must(loadRun(paths(), id));
}

RunState TeamFixture::waitUntil(const QString &id, const std::function<bool(const RunState &)> &condition) const
{
    RunState seen;
    pollUntil([&] { return condition(seen = run(id)); },
              [&] { return QString::fromUtf8(QJsonDocument(seen.toCheckpoint()).toJson()); });
    return seen;
}

QList<Event> TeamFixture::transcript(const QString &id, const QString &session) const
{
    return must(LogReader(paths().transcript(id, session)).read());
}

QString TeamFixture::brief(const QString &id, const QString &session) const
{
    QString text;
    for (const Event &event : transcript(id, session)) {
        if (event.is<PromptGiven>())
            text = event.as<PromptGiven>().context + "\n\n" + event.as<PromptGiven>().text;
    }
    return text;
}

qint64 TeamFixture::orchestratorId() const
{
    return orchestratorIdOf(paths());
}

void TeamFixture::killOrchestrator() const
{
    killOrchestratorOf(paths());
}

void killOrchestratorOf(const CompanyPaths &paths)
{
    pollUntil(
        [&] {
            if (const qint64 id = orchestratorIdOf(paths); id > 0)
                kill(static_cast<pid_t>(id), SIGKILL);
            return !FileLock::isHeld(paths.lock());
        },
        [] { return u"the orchestrator still holds its lock"_s; });
}

QJsonObject fixThePriceScenarios()
{
    return QJsonDocument::fromJson(must(readFile(sourceFolder() + "/tests/support/fix-the-price.json"))).object();
}

} // namespace cadre::testing
