#include "engines/agent_servers.h"
#include "engines/gemini_reducer.h"
#include "engines/protocol.h"
#include "sandbox/attachments_folder.h"

namespace cadre {

namespace {

constexpr auto geminiRoleFile = "CADRE.md"_L1;

// V8 would spend a third of a short session's CPU time on optimising WebAssembly that hardly runs.
constexpr auto geminiThrift = "require('node:v8').setFlagsFromString('--liftoff-only');";

// Another agent may have written the instructions in the worktree, and no setting keeps Gemini CLI from finding them.
constexpr auto geminiBlinkers = R"(
const files = require('node:fs/promises');
const access = files.access;
files.access = (path, mode) => access(/^\/company\/(.*\/)?(GEMINI|CADRE)\.md$/.test(path) ? '' : path, mode);
)";

// It takes any @word for a file to inline, and then rewrites the prompt. It passes over one that follows a backslash,
// so the prompt gets those, each behind a noncharacter, and this script takes them out of every request.
constexpr auto geminiEscapedAt = "\xEF\xB7\x90\\@";
constexpr auto geminiUnescaper = R"(
const post = globalThis.fetch;
globalThis.fetch = (address, options) => post(address,
  typeof options?.body === 'string' ? { ...options, body: options.body.replaceAll('\uFDD0\\\\@', '@') } : options);
)";

constexpr auto geminiPolicy = R"(
[[rule]]
mcpName = "team"
toolName = "*"
decision = "allow"
priority = 900
)";

// Its plan mode, questions and trackers are left out: the plan, the inbox and the board are Cadre's.
QJsonArray geminiExcludedTools(const Turn &turn)
{
    QStringList tools{"ask_user",     "enter_plan_mode", "exit_plan_mode", "get_internal_docs",
                      "invoke_agent", "web_fetch",       "write_todos"};
    const bool files = turn.tools.contains("fs"_L1);
    if (!files)
        tools += {"glob", "grep_search", "list_directory", "read_file", "read_many_files"};
    if (!files || turn.readOnly)
        tools += {"replace", "write_file"};
    if (!turn.tools.contains("terminal"_L1))
        tools += {"run_shell_command", "list_background_processes", "read_background_output"};
    if (!turn.tools.contains("web_search"_L1))
        tools << u"google_web_search"_s;
    if (!turn.fromUser)
        tools << u"activate_skill"_s;
    return QJsonArray::fromStringList(tools);
}

QJsonObject thinkingOverride(const char *family, const QJsonObject &thinking)
{
    return {{"match", QJsonObject{{"model", family}}},
            {"modelConfig", QJsonObject{{"generateContentConfig", QJsonObject{{"thinkingConfig", thinking}}}}}};
}

// Gemini 2.5 takes a budget and later models a level, of which the Pro models know only two.
QJsonArray geminiEffort(const QString &effort)
{
    static const QMap<QString, int> budgets{{"minimal", 512}, {"low", 2048},    {"medium", 8192},
                                            {"high", 24576},  {"xhigh", 24576}, {"max", 24576}};
    if (!budgets.contains(effort))
        return {};
    const int budget = budgets.value(effort);
    return {thinkingOverride("chat-base-2.5", {{"thinkingBudget", budget}}),
            thinkingOverride("chat-base-3", {{"thinkingLevel", budget < budgets.value(u"medium"_s) ? "LOW" : "HIGH"}})};
}

QByteArray geminiSettings(const Turn &turn, const UserExtensions &extensions)
{
    const QJsonObject servers = withAgentServers(extensions.servers, turn);
    return jsonLine({
        {"security", QJsonObject{{"auth", QJsonObject{{"selectedType", "gemini-api-key"}}}}},
        {"general", QJsonObject{{"enableAutoUpdate", false},
                                {"enableAutoUpdateNotification", false},
                                {"maxAttempts", 6},
                                {"topicUpdateNarration", false}}},
        {"privacy", QJsonObject{{"usageStatisticsEnabled", false}}},
        {"advanced", QJsonObject{{"ignoreLocalEnv", true}}},
        {"experimental", QJsonObject{{"enableAgents", false}}},
        // Or each @word in the role would become a note about an import that failed.
        {"context", QJsonObject{{"fileName", geminiRoleFile}, {"importFormat", "flat"}}},
        {"tools",
         QJsonObject{{"exclude", geminiExcludedTools(turn)}, {"shell", QJsonObject{{"inactivityTimeout", 3600}}}}},
        {"modelConfigs", QJsonObject{{"customOverrides", geminiEffort(turn.effort)}}},
        {"skills", QJsonObject{{"enabled", turn.fromUser}}},
        {"mcpServers", servers},
        {"hooks", extensions.hooks},
    });
}

QString geminiCompanyOption()
{
    return "--include-directories=" + QLatin1String(sandboxCompany);
}

// Only its ACP mode can ask. The model and the effort are set already.
void askOverAcp(Invocation &invocation, Turn turn, const QString &folder)
{
    turn.model.clear();
    turn.effort.clear();
    invocation.arguments << u"--acp"_s;
    invocation.converses = true;
    invocation.reducer = std::make_unique<GeminiAcpReducer>(turn, folder, QStringList{promptOf(turn)});
}

Invocation invokeGemini(const Turn &turn, const Surroundings &around)
{
    // A folder whose trust is skipped gets neither its hooks nor its MCP servers.
    Invocation invocation{.arguments = {"--skip-trust", "--policy=" + turnFilesFolder + "/policy.toml"},
                          .variables = {{"NODE_OPTIONS", "--require=" + turnFilesFolder + "/preload.cjs"},
                                        {"GEMINI_CLI_NO_RELAUNCH", "true"}},
                          .files = {{"preload.cjs", geminiMeter() + geminiThrift + geminiUnescaper
                                                        + (turn.fromUser ? "" : geminiBlinkers)},
                                    {"policy.toml", geminiPolicy}},
                          .homeFiles = {{".gemini/settings.json", geminiSettings(turn, around.extensions)},
                                        {".gemini/" + geminiRoleFile, turn.context.toUtf8()},
                                        {".gemini/trustedFolders.json", "{}"}}};
    if (!turn.effort.isEmpty() && geminiEffort(turn.effort).isEmpty())
        invocation.warnings.append({u"unsupported_effort"_s, unsupportedEffort(turn.engine.name, turn.effort)});
    // Its file tools keep to the folders named.
    if (around.folder.startsWith(QLatin1String(sandboxCompany) + u'/'))
        invocation.arguments << geminiCompanyOption();
    if (turn.prompt.contains(QLatin1String(sandboxAttachments) + u'/'))
        invocation.arguments << "--include-directories=" + QLatin1String(sandboxAttachments);
    if (!turn.model.isEmpty())
        invocation.arguments << "--model=" + turn.model;
    if (turn.asksPermission) {
        askOverAcp(invocation, turn, around.folder);
        return invocation;
    }
    invocation.arguments << u"--output-format=stream-json"_s << u"--approval-mode=yolo"_s;
    if (!turn.conversation.isEmpty())
        invocation.arguments << "--resume=" + turn.conversation;
    invocation.input = promptOf(turn).toUtf8();
    if (!turn.fromUser)
        invocation.input.replace('@', geminiEscapedAt);
    invocation.reducer = std::make_unique<GeminiReducer>(!turn.conversation.isEmpty());
    return invocation;
}

QMap<QString, QByteArray> openGemini(const Turn &turn, Launch &launch)
{
    launch.command.removeAll("--output-format=stream-json"_L1);
    launch.command.removeAll(geminiCompanyOption()); // it would ask whether to trust that folder
    if (launch.command.removeAll("--acp"_L1) > 0 && !turn.conversation.isEmpty())
        launch.command << "--resume=" + turn.conversation;
    launch.variables.remove(u"NODE_OPTIONS"_s); // the meter reports on the screen
    return {};
}

UserExtensions geminiExtensions(const QString &folder, const Environment & /*host*/)
{
    const QJsonObject settings = readUserSettings(folder + "/settings.json");
    return {settings["mcpServers"_L1].toObject(), settings["hooks"_L1].toObject()};
}

} // namespace

Protocol geminiProtocol()
{
    const Vendor google{.name = "Google",
                        .product = "Gemini CLI",
                        .program = "gemini",
                        .installCommand = "npm install -g @google/gemini-cli",
                        .keyVariables = {"GEMINI_API_KEY"},
                        .endpointVariable = "GOOGLE_GEMINI_BASE_URL",
                        .settingVariables = {"GEMINI_MODEL"},
                        .endpoint = "https://generativelanguage.googleapis.com"};
    return {.name = u"gemini"_s,
            .vendor = google,
            .invoke = invokeGemini,
            .user = {.folder = ".gemini",
                     .shared = {"GEMINI.md", "skills", "commands"},
                     .readExtensions = geminiExtensions,
                     .hookFiles = {"hooks"}},
            .openTerminal = openGemini};
}

} // namespace cadre
