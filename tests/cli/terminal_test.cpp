#include "cli/console.h"
#include "domain/commands.h"
#include "user.h"

#include <QRegularExpression>

using namespace cadre;
using namespace cadre::testing;

namespace {

QStringList offeredAfter(const QString &folder, const QStringList &words)
{
    const QString lines = typedIn(folder, QStringList{"complete", "--"} + words).output;
    return lines.split(u'\n', Qt::SkipEmptyParts).replaceInStrings(QRegularExpression(u"\t.*"_s), {});
}

} // namespace

class TerminalTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTerminalShowsWhoIsAtWork_data()
    {
        QTest::addColumn<QByteArray>("term");
        QTest::addColumn<QByteArray>("noColor");
        QTest::newRow("colour") << "xterm"_ba << ""_ba;
        QTest::newRow("NO_COLOR") << "xterm"_ba << "1"_ba;
        QTest::newRow("dumb") << "dumb"_ba << ""_ba;
    }

    void aTerminalShowsWhoIsAtWork()
    {
        QFETCH(QByteArray, term);
        QFETCH(QByteArray, noColor);
        const TeamFixture team(TeamFixture::shopFiles(), u"sh check.sh"_s);
        team.scriptLoop(u"await go; echo 3 > price.txt"_s);
        qputenv("TERM", term);
        qputenv("NO_COLOR", noColor);
        TerminalSession terminal(team.path(u"shop"_s), {"run", "Raise the price", "--yes"});
        terminal.expect(term == "dumb" ? u"max, on work, starts"_s : u"Round 1: execute · max on work, "_s);
        team.signal(u"go"_s);
        QCOMPARE(terminal.exitCode(), 0);
        QString screen = terminal.screen();
        QCOMPARE(screen.contains(u'\x1b'), term != "dumb");
        QCOMPARE(screen.contains(QRegularExpression(u"\x1b\\[\\d+m"_s)), term != "dumb" && noColor.isEmpty());
        // No live line is left once each has been erased.
        QVERIFY(!screen.remove(QRegularExpression(u"[^\n]*\r\x1b\\[K"_s)).contains(u" · max on"));
    }

    void pipedOutputIsPlain()
    {
        const TeamFixture team(TeamFixture::shopFiles(), u"sh check.sh"_s);
        qputenv("TERM", "xterm");
        const QString output = typedIn(team.path(u"shop"_s), {"run", "Raise the price", "--yes"}).all();
        VERIFY_CONTAINS(output, "\nRound 1: execute\n");
        QVERIFY(!output.contains(u'\x1b') && !output.contains(u'\r'));
    }

    void aReplyTellsOnlyWhatIsNew()
    {
        const TeamFixture team;
        team.script(u"echo $CADRE_ROUND > round"_s);
        const QString id = team.ok({"run", "Count", "--quick"}).text("id");
        const QString output = typedIn(team.path(u"shop"_s), {"reply", id, "Count on"}).all();
        VERIFY_CONTAINS(output, "Round 2: reply");
        QVERIFY2(!output.contains(u"Round 1") && output.count(u" starts ") == 1, qPrintable(output));
    }

    void columnsLineUpInChinese() { QCOMPARE(cli::table({{"状态", "a"}, {"abc", "b"}}), "状态  a\nabc   b"); }

    void aSlipGetsASuggestion()
    {
        const Scratch machine;
        const QList<std::pair<QString, QString>> slips{{"stauts", "`cadre status`"},
                                                       {"LIST", "`cadre list`"},
                                                       {"transc", "`cadre transcripts`"},
                                                       {"projcet add .", "`cadre project add`"},
                                                       {"project ad .", "`cadre project add`"},
                                                       {"run x --rouds 2", "`--rounds`"}};
        for (const auto &[typed, meant] : slips) {
            const Answer answer = typedIn(machine.path(), typed.split(u' '));
            QCOMPARE(answer.exitCode, 2);
            VERIFY_CONTAINS(answer.errors, "Did you mean " + meant + u'?');
        }
        QVERIFY(!typedIn(machine.path(), {"xylophone"}).errors.contains(u"Did you mean"));
    }

    void completionKnowsCommandsOptionsAndTheCompany()
    {
        const TeamFixture team;
        const QString id = team.ok({"dispatch", "Look", "--agent", "max", "--wait"}).text("id");
        const auto offered = [&](const QString &line) { return offeredAfter(team.path(), line.split(u' ')); };
        for (const Command &command : commandTable()) {
            if (command.audience == Audience::User)
                QVERIFY2(offered(command.name).contains(command.name.section(u' ', -1)), qPrintable(command.name));
        }
        QCOMPARE(offered("submit_"), QStringList());
        QCOMPARE(offered("--json run x --rou"), QStringList{"--rounds"});
        QCOMPARE(offered("land x --method s"), QStringList{"squash"});
        QCOMPARE(offered("status "), QStringList{id});
        QCOMPARE(offered("run -p "), QStringList{"shop"});
        QCOMPARE(offered("scope check ma").contains("max"), true);
        QCOMPARE(offered("scope check max w"), QStringList{"write"});
        QCOMPARE(offered("project add "), QStringList());
        QCOMPARE(offered("--company /nowhere status "), QStringList());
    }

    void eachShellCompletes_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("bash") << uR"(bash -c '. "$DIR/cadre.bash"; COMP_WORDS=(cadre land x --method sq); COMP_CWORD=4
                                              _cadre; echo "${COMPREPLY[@]}"')"_s;
        QTest::newRow("fish") << uR"(fish -N -c 'source $DIR/cadre.fish; complete -C "cadre land x --method sq"')"_s;
        QTest::newRow("zsh") << uR"sh(cp "$DIR/cadre.zsh" _cadre; TERM=dumb timeout 60 zsh -fc '
            zmodload zsh/zpty; zpty shell zsh -fi
            zpty -w shell "fpath=($PWD \$fpath); autoload -U compinit; compinit -u -D"
            zpty -wn shell "$(printf "cadre land x --method sq\t")"
            zpty -r shell screen "*squash*"; echo $screen')sh"_s;
    }

    void eachShellCompletes()
    {
        QFETCH(QString, script);
        const Scratch machine;
        qputenv("PATH", QFile::encodeName(binFolder()) + ":/usr/bin:/bin");
        qputenv("DIR", QFile::encodeName(sourceFolder() + "/packaging/completions"));
        VERIFY_CONTAINS(machine.shell({}, script), "squash");
    }

    void theManPageHasEveryCommandAndNoFault()
    {
        const Scratch machine;
        machine.write(u"cadre.1"_s, typedIn(machine.path(), {"man"}).output.toUtf8());
        const QString page = machine.shell({}, u"MANWIDTH=1000 man --warnings -l cadre.1 2>warnings"_s);
        QCOMPARE(machine.read(u"warnings"_s), "");
        for (const Command &command : commandTable()) {
            if (command.audience == Audience::User)
                VERIFY_CONTAINS(page, "cadre " + command.name);
        }
        VERIFY_CONTAINS(page, "-r, --rounds N");
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "terminal_test.moc"
