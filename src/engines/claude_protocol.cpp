#include "engines/agent_servers.h"
#include "engines/claude_reducer.h"
#include "engines/protocol.h"

#include <QRegularExpression>

namespace cadre {

namespace {

constexpr auto roleFile = "role.md"_L1;
constexpr auto claudeServersFile = "servers.json"_L1;

// Sub-agents, schedules and the like are left out: the team is Cadre's. WebSearch runs on the vendor's servers.
QString claudeTools(const Turn &turn)
{
    QStringList tools;
    if (turn.tools.contains("fs"_L1)) {
        tools << u"Read"_s << u"Grep"_s << u"Glob"_s;
        if (!turn.readOnly)
            tools << u"Edit"_s << u"Write"_s << u"NotebookEdit"_s;
    }
    if (turn.tools.contains("terminal"_L1))
        tools << u"Bash"_s;
    if (turn.tools.contains("web_search"_L1))
        tools << u"WebSearch"_s;
    if (turn.fromUser)
        tools << u"Skill"_s;
    return tools.join(u',');
}

QStringList claudePermissions(const Turn &turn)
{
    // The sandbox is the wall. The CLI's own checks would refuse files in scope, such as .npmrc.
    if (!turn.asksPermission)
        return {"--permission-mode=bypassPermissions"};
    return {"--permission-mode=manual", "--permission-prompt-tool=stdio",
            "--allowedTools=Read,Grep,Glob,mcp__" + QString(teamServer)};
}

QStringList claudeArguments(const Turn &turn)
{
    QStringList arguments{
        "--print", "--verbose", "--output-format=stream-json", "--input-format=stream-json",
        // The echo says when a message is taken, and only the parts of a reply hold its output tokens.
        "--replay-user-messages", "--include-partial-messages",
        "--append-system-prompt-file=" + turnFilesFolder + u'/' + roleFile,
        // Or a resumed conversation would keep the role that it started with.
        "--system-prompt-snapshot=off",
        // The repository's hooks and MCP servers stay off, as do those that an agent left in HOME.
        turn.fromUser ? "--setting-sources=user" : "--setting-sources=", "--strict-mcp-config",
        "--mcp-config=" + turnFilesFolder + u'/' + claudeServersFile, "--tools=" + claudeTools(turn)};
    arguments += claudePermissions(turn);
    if (!turn.model.isEmpty())
        arguments.append("--model=" + turn.model);
    if (!turn.effort.isEmpty())
        arguments.append("--effort=" + turn.effort);
    if (!turn.conversation.isEmpty())
        arguments.append("--resume=" + turn.conversation);
    return arguments;
}

// Another provider knows neither the models that Claude Code picks for its side requests, nor Anthropic's betas.
Environment otherProviderVariables(const Turn &turn)
{
    static const QRegularExpression anthropics(u"claude|^(default|best|fable|opus|sonnet|haiku)"_s);
    if (turn.engine.baseUrl.isEmpty() || turn.model.isEmpty() || turn.model.contains(anthropics))
        return {};
    return {{"ANTHROPIC_DEFAULT_OPUS_MODEL", turn.model},
            {"ANTHROPIC_DEFAULT_SONNET_MODEL", turn.model},
            {"ANTHROPIC_DEFAULT_HAIKU_MODEL", turn.model},
            {"CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS", "1"}};
}

Environment claudeVariables(const Turn &turn)
{
    Environment variables{
        {"IS_SANDBOX", "1"},
        {"DISABLE_AUTOUPDATER", "1"},
        {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"},
        {"CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1"},
        {"CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "1"}, // nothing is left to report after the result
        {"BASH_DEFAULT_TIMEOUT_MS", "600000"},         // a first build takes more than the usual two minutes
        {"BASH_MAX_TIMEOUT_MS", "3600000"},
        {"MCP_CONNECT_TIMEOUT_MS", "60000"}, // on a busy machine too, the first request has the team's tools
        {"MCP_TIMEOUT", "60000"},            // or it would give the server up after half that time
    };
    if (!turn.fromUser)
        variables.insert(u"CLAUDE_CODE_DISABLE_ATTACHMENTS"_s, u"1"_s); // @path stays text
    variables.insert(otherProviderVariables(turn));
    return variables;
}

Invocation invokeClaude(const Turn &turn, const Surroundings &around)
{
    return {.arguments = claudeArguments(turn),
            .variables = claudeVariables(turn),
            .files = {{roleFile, turn.context.toUtf8()},
                      {claudeServersFile, jsonLine({{"mcpServers", withAgentServers(around.extensions.servers, turn,
                                                                                    {{"alwaysLoad", true}})}})}},
            .homeFiles = {{u".claude/settings.json"_s, jsonLine({{"hooks", around.extensions.hooks}})}},
            .input = jsonLine(ClaudeReducer::userMessage(promptOf(turn))),
            .converses = true,
            .reducer = std::make_unique<ClaudeReducer>(!turn.conversation.isEmpty())};
}

// Its first-start questions are answered already: the sandbox is the wall, and the account has been chosen.
QMap<QString, QByteArray> openClaude(const Turn & /*turn*/, Launch &launch)
{
    static const QRegularExpression headless(
        u"^--(print|verbose|(in|out)put-format|replay-user-messages|include-partial-messages|permission-prompt-tool)(=|$)"_s);
    launch.command.removeIf([](const QString &word) { return word.contains(headless); });
    QJsonObject settings{{"skipDangerousModePermissionPrompt", true}};
    // It would ask whether to use a key in its usual variable, and then note part of the key in HOME.
    if (const QString key = launch.variables.take(u"ANTHROPIC_API_KEY"_s); !key.isEmpty()) {
        launch.variables.insert(u"CADRE_API_KEY"_s, key);
        settings.insert("apiKeyHelper", "printenv CADRE_API_KEY");
    }
    launch.variables.insert(u"CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL"_s, u"1"_s);
    launch.command << "--settings=" + QString::fromUtf8(jsonLine(settings)).trimmed();
    const QJsonObject trusted{{launch.folder, QJsonObject{{"hasTrustDialogAccepted", true}}}};
    return {{u".claude.json"_s, jsonLine({{"hasCompletedOnboarding", true}, {"projects", trusted}})}};
}

UserExtensions claudeExtensions(const QString &folder, const Environment &host)
{
    const QString moved = host.value(u"CLAUDE_CONFIG_DIR"_s);
    const QString state = (moved.isEmpty() ? host.value(u"HOME"_s) : moved) + "/.claude.json";
    const QJsonObject settings = readUserSettings(folder + "/settings.json");
    return {readUserSettings(state).value("mcpServers"_L1).toObject(), settings["hooks"_L1].toObject(),
            settings["enabledPlugins"_L1].toObject().toVariantMap().keys(true)};
}

} // namespace

Protocol claudeProtocol()
{
    const Vendor anthropic{
        .name = "Anthropic",
        .product = "Claude Code",
        .program = "claude",
        .installCommand = "npm install -g @anthropic-ai/claude-code",
        .keyVariables = {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"},
        .planVariable = "CLAUDE_CODE_OAUTH_TOKEN",
        .endpointVariable = "ANTHROPIC_BASE_URL",
        .settingVariables = {"ANTHROPIC_CUSTOM_HEADERS", "ANTHROPIC_MODEL", "ANTHROPIC_DEFAULT_FABLE_MODEL",
                             "ANTHROPIC_DEFAULT_OPUS_MODEL", "ANTHROPIC_DEFAULT_SONNET_MODEL",
                             "ANTHROPIC_DEFAULT_HAIKU_MODEL"},
        .endpoint = "https://api.anthropic.com",
        .smallModel = "haiku",
        .loginArguments = {"auth", "login"},
        .loginStatusArguments = {"auth", "status"},
        .loginFolderVariable = "CLAUDE_CONFIG_DIR",
        .loginFolder = ".claude",
        .loginFile = ".credentials.json",
        .loginHosts = {"platform.claude.com:443"},
    };
    return {.name = u"claude"_s,
            .vendor = anthropic,
            .invoke = invokeClaude,
            .user = {.folder = ".claude",
                     .folderVariable = "CLAUDE_CONFIG_DIR",
                     .shared = {"CLAUDE.md", "rules", "skills", "commands"},
                     .readExtensions = claudeExtensions,
                     .hookFiles = {"hooks"}},
            .openTerminal = openClaude};
}

} // namespace cadre
