#include "support/mock_model.h"

#include "support/testing.h"
#include "system/files.h"

#include <QDir>
#include <QJsonDocument>

namespace cadre::testing {

QString claudeProgram()
{
    const QDir packages(sourceFolder() + "/.deps/clis/node_modules/@anthropic-ai");
    const QStringList native = packages.entryList({u"claude-code-linux-*"_s}, QDir::Dirs, QDir::Name);
    if (native.isEmpty())
        must<void>(fail(u"The pinned Claude Code is not installed."_s, u"Run ./dev test."_s));
    return packages.filePath(native.first() + "/claude");
}

QString nodeProgram()
{
    const QString pinned = sourceFolder() + "/.deps/node/bin/node";
    return QFile::exists(pinned) ? pinned : QStringLiteral(CADRE_NODE);
}

MockModel::MockModel(const QJsonObject &scenarios, const QString &cwd)
{
    const QString script = m_folder.filePath(u"script.json"_s);
    must(writeFile(script, QJsonDocument(scenarios).toJson()));
    m_server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_server.start(nodeProgram(),
                   {sourceFolder() + "/tests/support/mock-model/server.mjs", "--cwd", cwd, "--script", script,
                    "--certificate", certificate(), "--log", m_folder.filePath(u"requests.jsonl"_s)});
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(60'000))
            must<void>(fail("The mock model did not start: " + m_server.errorString(), u"It needs Node.js 18."_s));
    }
    m_url = "http://127.0.0.1:" + QString::fromLatin1(m_server.readLine().trimmed());
}

MockModel::~MockModel()
{
    m_server.closeWriteChannel();
    m_server.waitForFinished();
}

QList<QJsonObject> MockModel::requests() const
{
    QByteArrayList lines = readFile(m_folder.filePath(u"requests.jsonl"_s), 1LL << 30).value_or("").split('\n');
    lines.removeLast(); // empty, or still being written
    QList<QJsonObject> requests;
    for (const QByteArray &line : std::as_const(lines))
        requests.append(QJsonDocument::fromJson(line).object());
    return requests;
}

Engine MockModel::opencodeEngine() const
{
    const QDir packages(sourceFolder() + "/.deps/clis/node_modules");
    const QStringList native = packages.entryList({u"opencode-linux-*"_s}, QDir::Dirs, QDir::Name);
    if (native.isEmpty())
        must<void>(fail(u"The pinned opencode is not installed."_s, u"Run ./dev test."_s));
    return {
        .name = u"opencode"_s,
        .protocol = u"acp"_s,
        .command = {packages.filePath(native.first() + "/bin/opencode"), u"acp"_s},
        .baseUrl = m_url,
        // Its optimising compilers cost a short session more than they save.
        .env = {{u"OPENAI_API_KEY"_s, u"dummy"_s}, {u"BUN_JSC_useFTLJIT"_s, u"0"_s}, {u"BUN_JSC_useOMGJIT"_s, u"0"_s}}};
}

Engine MockModel::codexEngine() const
{
    return {.name = u"codex"_s,
            .protocol = u"codex"_s,
            .command = {sourceFolder() + "/.deps/clis/node_modules/.bin/codex"},
            .baseUrl = m_url,
            .env = {{u"OPENAI_API_KEY"_s, u"dummy"_s}}};
}

Engine MockModel::geminiEngine() const
{
    return {.name = u"gemini"_s,
            .protocol = u"gemini"_s,
            .command = {nodeProgram(), sourceFolder() + "/.deps/clis/node_modules/.bin/gemini"},
            .baseUrl = m_url,
            .env = {{u"GEMINI_API_KEY"_s, u"dummy"_s}}};
}

Engine MockModel::claudeEngine() const
{
    return {.name = u"claude"_s,
            .protocol = u"claude"_s,
            .command = {claudeProgram()},
            .baseUrl = m_url,
            .env = {{u"ANTHROPIC_API_KEY"_s, u"dummy"_s}}};
}

} // namespace cadre::testing
