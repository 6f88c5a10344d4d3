#include "cli/invocation.h"
#include "support/private_keyring.h"
#include "system/files.h"
#include "user.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace cadre;
using namespace cadre::testing;

namespace {

QStringList manualPages()
{
    QStringList pages{u"README.md"_s};
    for (const QString &name : QDir(sourceFolder() + "/docs").entryList({u"*.md"_s}))
        pages << "docs/" + name;
    return pages;
}

QString textOfPage(const QString &page)
{
    return QString::fromUtf8(must(readFile(sourceFolder() + u'/' + page)));
}

// The lines of code blocks that a reader would paste: no synopsis, diagram or part of a script.
QStringList commandsShownIn(const QString &page)
{
    static const QRegularExpression command(uR"(^cadre [a-z-](?!.*(\[-|─|;;)))"_s);
    QStringList commands;
    bool fenced = false;
    for (const QString &line : textOfPage(page).split(u'\n')) {
        fenced = fenced != line.startsWith(u"```");
        if ((fenced || line.startsWith(u"    ")) && line.trimmed().contains(command))
            commands << line.trimmed();
    }
    return commands;
}

// Someone with a company and some repositories, who types a page's commands in order.
class ReaderOfPage
{
public:
    explicit ReaderOfPage(const QStringList &commands)
    {
        m_team.scriptLoop(u"echo 3 > price.txt; date +%N >> notes.txt"_s);
        qputenv("PATH", QFile::encodeName(binFolder()) + ":/usr/bin:/bin");
        static const QRegularExpression repository(uR"(~/(code/\w+))"_s);
        for (const auto &named : repository.globalMatch(commands.join(u'\n'))) {
            if (const QString folder = "home/" + named.captured(1); !QFile::exists(m_team.path(folder)))
                m_team.repository(folder, {{u"package.json"_s, R"({"scripts": {"test": "true"}})"}});
        }
        if (!commands.filter(u"cadre models"_s).isEmpty())
            m_keyring.emplace(m_team);
        // A page that makes a company starts with none.
        if (!commands.filter(u"cadre init"_s).isEmpty()) {
            qunsetenv("CADRE_COMPANY");
            m_folder = u"home"_s;
        }
    }

    // Empty if it did what it should.
    QString faultOf(QString command)
    {
        static const QRegularExpression placeholder(uR"(\b(RUN_ID|RUN|ID\d?)\b)"_s);
        while (command.contains(placeholder)) {
            const auto found = placeholder.match(command);
            command.replace(found.capturedStart(), found.capturedLength(), runFor(command, found.captured()));
        }
        const ProgramResult result =
            must(runProgram({.command = {u"/bin/bash"_s, u"-c"_s, command},
                             .environment = currentEnvironment(),
                             .folder = m_team.path(m_folder),
                             .input = command.startsWith(u"cadre models") ? "a-dummy-key\n" : "",
                             .timeout = std::chrono::minutes(2)}));
        // With no terminal to ask on, `run` stops at its plan.
        if (command.startsWith(u"cadre run ") && result.exitCode == 1 && newest()["state"] == "waiting"_L1)
            m_team.ok({u"approve"_s, newest()["id"].toString()});
        else if (result.exitCode != 0)
            return u"`%1` exited with %2: %3"_s.arg(command)
                .arg(result.exitCode)
                .arg(result.errorOutput + result.output);
        if (command.startsWith(u"cadre run "))
            m_team.ok({u"wait"_s, newest()["id"].toString()});
        return {};
    }

    // The fixture ends only its own company's orchestrator.
    ~ReaderOfPage()
    {
        for (QDirIterator found(m_team.path(), {u"company.yaml"_s}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            killOrchestratorOf(CompanyPaths(found.nextFileInfo().path()));
    }
    Q_DISABLE_COPY_MOVE(ReaderOfPage)

private:
    QJsonValue newest() const { return m_team.ok({u"list"_s}).json[0]; }

    // The newest run, if it is in the state that the command is for. ID1 and ID2 are runs of their own.
    QString runFor(const QString &command, const QString &placeholder) const
    {
        static const QRegularExpression onPlan(u"^cadre (plan|approve|reject|answer) "_s);
        const bool waiting = command.contains(onPlan);
        QString id = newest()["id"].toString();
        if (!id.isEmpty() && !placeholder.back().isDigit()) {
            const Answer status = m_team.cadre({u"wait"_s, id});
            if (status.text("state") == (waiting ? u"waiting" : u"succeeded") && !status["landed"].toBool())
                return id;
        }
        const QStringList start{u"run"_s, u"Raise the price"_s};
        return (waiting ? m_team.cadre(start) : m_team.ok(start + QStringList{u"--yes"_s})).text("id");
    }

    TeamFixture m_team{TeamFixture::shopFiles(), u"sh check.sh"_s};
    std::optional<PrivateKeyring> m_keyring;
    QString m_folder = u"shop"_s;
};

} // namespace

class DocsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theCommandsThatAPageShowsWork_data()
    {
        QTest::addColumn<QStringList>("commands");
        QVERIFY(!commandsShownIn(u"docs/cli.md"_s).isEmpty());
        for (const QString &page : manualPages()) {
            if (const QStringList commands = commandsShownIn(page); !commands.isEmpty())
                QTest::newRow(qPrintable(page)) << commands;
        }
    }

    void theCommandsThatAPageShowsWork()
    {
        QFETCH(QStringList, commands);
        ReaderOfPage reader(commands);
        for (const QString &command : std::as_const(commands)) {
            const QString fault = reader.faultOf(command);
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }

    void theCommandsAndOptionsThatTheProseNamesExist()
    {
        const QRegularExpression mention(uR"([`\n] *cadre ([a-z][a-z-]*)( [a-z]+)?([^`#\n]*))"_s);
        const QRegularExpression option(uR"((?<![\w-])--([a-z-]+))"_s);
        QStringList unknown;
        for (const QString &page : manualPages()) {
            for (const auto &named : mention.globalMatch(textOfPage(page))) {
                const Command *command = findCommand(named.captured(1) + named.captured(2), Audience::User);
                command = command ? command : findCommand(named.captured(1), Audience::User);
                if (!command) {
                    unknown << page + ": " + named.captured();
                    continue;
                }
                QStringList options;
                for (const Parameter &parameter : command->parameters + cli::commonOptions())
                    options << cli::optionName(parameter);
                for (const auto &given : option.globalMatch(named.captured(3).section(u" -- "_s, 0, 0))) {
                    if (!options.contains(given.captured(1)))
                        unknown << page + ": " + named.captured();
                }
            }
        }
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(DocsTest)
#include "docs_test.moc"
