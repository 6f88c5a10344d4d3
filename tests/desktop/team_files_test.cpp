#include "desktop/team_desk.h"

#include "company/company_folder.h"
#include "desktop/team/code_edit.h"
#include "desktop/team/new_company_dialog.h"
#include "desktop/team/source_text.h"
#include "desktop/team/subagent_drop.h"
#include "support/team_fixture.h"
#include "system/files.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTextBlock>

using namespace cadre;
using namespace cadre::testing;

class TeamFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void typingInTheSourceKeepsEveryOtherByte_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("bom") << "\xEF\xBB\xBFk: 1\n"_ba << "jk: 1\n" << "\xEF\xBB\xBFjk: 1\n"_ba;
        QTest::newRow("new line") << "a: 1\r\nb: 2\r\n"_ba << "a: 1\nc: 3\nb: 2\n" << "a: 1\r\nc: 3\r\nb: 2\r\n"_ba;
        QTest::newRow("joined lines") << "a\r\nb\r\n"_ba << "ab\n" << "ab\r\n"_ba;
        QTest::newRow("mixed ends") << "a: 1\nb: 2\r\nc: 3\r"_ba << "a: 1\nb: 2\nc: 4\n" << "a: 1\nb: 2\r\nc: 4\r"_ba;
        QTest::newRow("emoji") << "a: 😀\u00A0x\n"_ba << "a: 😁\u00A0x\n" << "a: 😁\u00A0x\n"_ba;
        QTest::newRow("emptied") << "a\r\n"_ba << "" << ""_ba;
    }

    void typingInTheSourceKeepsEveryOtherByte()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, text);
        const QString file = YamlDocument(bytes).text();
        QCOMPARE(withEditedText(file, editableText(file)).toUtf8(), bytes);
        QTEST(withEditedText(file, text).toUtf8(), "expected");
    }

    void formAndSourceStayInStep()
    {
        const QByteArray windows =
            "\xEF\xBB\xBF" + QByteArray(handWrittenAgents).replace("\n", "\r\n").replace("our ", "our\u00A0");
        const TeamDesk desk({{u"team/agents.yaml"_s, windows}});
        desk.openCard(u"Max"_s);
        desk.type("name", u"Maxine"_s);
        VERIFY_CONTAINS(desk.source(), u"name: \"Maxine\"   # our"_s);
        desk.overtype("source", u"opus"_s, u"haiku"_s);
        QCOMPARE(desk.line("model")->text(), u"haiku"_s);
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(withReplaced(windows, "Max", "Maxine"), "opus", "haiku"));

        desk.overtype("source", u"\"Riley\""_s, u"\"Riley"_s);
        VERIFY_CONTAINS(desk.notices(), u"team/agents.yaml:11:"_s);
        QVERIFY(!desk.canSave());
        QVERIFY(!visible(desk.page(), u"model"_s)->isEnabled());
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.notices(), QString());
        QVERIFY(!desk.page()->hasUnsavedEdits());
    }

    void onlyTheLinesNearTheViewAreHighlighted()
    {
        CodeEdit edit;
        edit.highlightAs(u"agents.yaml"_s);
        edit.showText(u"- name: Max\n  role: developer\n"_s.repeated(5000));
        edit.resize(400, 300);
        const QSignalSpy edits(&edit, &CodeEdit::edited);
        const auto formatsOf = [&](int line) {
            edit.grab();
            return edit.document()->findBlockByNumber(line).layout()->formats();
        };
        const auto ofKey = formatsOf(1);
        QVERIFY(!ofKey.isEmpty());
        QVERIFY(formatsOf(9001).isEmpty());
        edit.reveal(edit.cursorAt({9001, 1}));
        QVERIFY(formatsOf(9001) == ofKey);
        QVERIFY(formatsOf(5001).isEmpty());
        QCOMPARE(edits.size(), 0);

        // An open quote makes a string of the lines after it.
        edit.cursorAt({9001, 9}).insertText(u"\""_s);
        QVERIFY(formatsOf(9001) != ofKey);
        QCOMPARE(edits.size(), 1);
    }

    void anOutsideChangeShowsAtOnce()
    {
        const TeamDesk desk;
        QTRY_COMPARE_WITH_TIMEOUT(desk.cards().size(), 2, patience);
        desk.put(u"team/agents.yaml"_s, handWrittenAgents + "  - {id: kim, role: planner}\n");
        QTRY_COMPARE_WITH_TIMEOUT(desk.cards().size(), 3, patience);
        desk.openCard(u"kim"_s);
        desk.put(u"team/roles/planner.md"_s, "---\ndescription: Thinks ahead\n---\n");
        QTRY_COMPARE_WITH_TIMEOUT(desk.line("description")->placeholderText(), u"Thinks ahead"_s, patience);
        QVERIFY(!desk.page()->hasUnsavedEdits());
    }

    void aBrokenFileShowsItsPlaceAndTheLastGoodRoster_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::newRow("tab") << withReplaced(handWrittenAgents, "    model", "\tmodel") << "team/agents.yaml:6:1:";
        QTest::newRow("same id") << withReplaced(handWrittenAgents, "riley", "max") << "team/agents.yaml:10:9:";
        QTest::newRow("no list") << "agents: 5\n"_ba << "team/agents.yaml:1:9:";
        QTest::newRow("huge") << QByteArray(5 << 20, '#') << "team/agents.yaml:";
    }

    void aBrokenFileShowsItsPlaceAndTheLastGoodRoster()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, place);
        const TeamDesk desk;
        QTRY_COMPARE_WITH_TIMEOUT(desk.cards().size(), 2, patience);
        // In one step, or the page may read the file while it is empty, and keep that as the last good roster.
        must(writeFile(desk.path(u"acme/team/agents.yaml"_s), bytes));
        EVENTUALLY_CONTAINS(desk.notices(), place);
        QCOMPARE(desk.cards().size(), 2);
        QVERIFY(desk.cards().last().startsWith(u"Riley\nReviewer"));

        desk.openTab(u"Company"_s);
        desk.type("name", u"Acme 2"_s);
        desk.save();
        VERIFY_BYTES(desk.agents(), bytes);
        desk.put(u"team/agents.yaml"_s, handWrittenAgents);
        QTRY_COMPARE_WITH_TIMEOUT(desk.notices(), QString(), patience);
    }

    void aCompanyThatOpensBrokenCanBeMendedInThePage()
    {
        const TeamDesk desk({{u"team/agents.yaml"_s, withReplaced(handWrittenAgents, "telepathy]", "telepathy")}});
        desk.click("bannerOffer");
        desk.overtype("source", u"telepathy"_s, u"telepathy]"_s);
        desk.save();
        VERIFY_BYTES(desk.agents(), handWrittenAgents);
        desk.openTab(u"Agents"_s);
        QCOMPARE(desk.cards().size(), 2);
    }

    void anOutsideChangeJoinsUnsavedEditsAndOutlivesTheirUndo()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.type("model", u"haiku"_s);
        const QByteArray outside = withReplaced(handWrittenAgents, "\"Riley\"", "\"Rae\"  # renamed");
        desk.put(u"team/agents.yaml"_s, outside);
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(outside, "opus", "haiku"));
        desk.click("undo");
        desk.save();
        VERIFY_BYTES(desk.agents(), outside);
    }

    void aConflictLosesNeitherVersion_data()
    {
        QTest::addColumn<QByteArray>("button");
        QTest::addColumn<QByteArray>("kept");
        QTest::addColumn<QByteArray>("spared");
        QTest::newRow("mine") << "keepMine"_ba << "haiku"_ba << "gpt"_ba;
        QTest::newRow("outside") << "keepOutside"_ba << "gpt"_ba << "haiku"_ba;
    }

    void aConflictLosesNeitherVersion()
    {
        QFETCH(const QByteArray, button);
        QFETCH(const QByteArray, kept);
        QFETCH(const QByteArray, spared);
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.type("model", u"haiku"_s);
        desk.put(u"team/agents.yaml"_s, withReplaced(handWrittenAgents, "opus", "gpt"));
        EVENTUALLY_CONTAINS(desk.notices(), u"was changed outside"_s);
        QVERIFY(!desk.canSave());
        desk.click("bannerOffer");
        desk.click(button.constData());
        screenshot(desk.front(), u"team-conflict"_s);
        desk.click("confirm");
        EVENTUALLY_CONTAINS(desk.notices(), u"is kept in "_s);
        QFile copy(desk.notices().section(u"is kept in "_s, 1));
        QVERIFY(copy.open(QIODevice::ReadOnly));
        QCOMPARE(copy.readAll(), withReplaced(handWrittenAgents, "opus", spared));
        if (desk.page()->hasUnsavedEdits())
            desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(handWrittenAgents, "opus", kept));
    }

    void closingAsksAboutUnsavedEdits()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.type("model", u"haiku"_s);
        int closes = 0;
        desk.page()->confirmClose([&] { ++closes; });
        QTest::keyClick(desk.front(), Qt::Key_Escape);
        desk.page()->confirmClose([&] { closes += 10; });
        desk.click("discardChanges");
        QTRY_COMPARE_WITH_TIMEOUT(closes, 10, patience);
        VERIFY_BYTES(desk.agents(), handWrittenAgents);
        desk.page()->confirmClose([&] { closes += 100; });
        desk.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(closes, 110, patience);
        VERIFY_BYTES(desk.agents(), withReplaced(handWrittenAgents, "opus", "haiku"));
    }

    void importsOnlyTheTickedSubagentsAfterAPreview()
    {
        const TeamDesk desk;
        desk.write(u"agents/a.md"_s,
                   "---\nname: auditor\ndescription: Use when: money moves\ntools: Read\n---\nYou audit.\n");
        desk.write(u"agents/b.md"_s, "---\nname: builder\ndescription: Builds\n---\nYou build.\n");
        desk.write(u"agents/README.md"_s, "# Not an agent\n");
        QVERIFY(looksLikeSubagents({desk.path(u"agents"_s)}));
        QVERIFY(!looksLikeSubagents({desk.path(u"acme"_s)}));
        desk.page()->importAgents({desk.path(u"agents"_s)});
        VERIFY_SHOWS(desk.page(), u"Add 2 agents"_s);
        VERIFY_SHOWS(desk.front(), u"May write: nothing"_s);
        auto *list = find<QListWidget>(desk.page(), u"subagents"_s);
        clickRow(list, u"README.md"_s);
        VERIFY_SHOWS(desk.front(), u"This file is left out"_s);
        desk.click("allSubagents");
        QVERIFY(!visible(desk.front(), u"confirm"_s)->isEnabled());
        list->setCurrentRow(0);
        QTest::keyClick(list, Qt::Key_Space);
        screenshot(desk.front(), u"team-import"_s);
        QVERIFY(!desk.page()->hasUnsavedEdits());
        desk.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(desk.cards().size(), 3, patience);
        desk.save();
        QVERIFY(desk.agents().startsWith(handWrittenAgents));
        const Agent auditor = must(loadCompany(desk.path(u"acme"_s))).agents.last();
        QCOMPARE(auditor.prompt, u"You audit."_s);
        QCOMPARE(auditor.scope.write, QStringList());
    }

    void aSavedTemplateIsPreviewedAndMakesACompany()
    {
        const TeamDesk desk;
        desk.page()->saveAsTemplate();
        retype(find(find<QDialog>(desk.page()), u"name"_s), u"Duo"_s);
        desk.click("confirm");
        EVENTUALLY_CONTAINS(desk.notices(), u"Saved the template Duo."_s);

        auto *dialog = new NewCompanyDialog(desk.page());
        QSignalSpy created(dialog, &NewCompanyDialog::created);
        dialog->open();
        auto *agents = find<QListView>(dialog, u"templateAgents"_s);
        QTRY_COMPARE_WITH_TIMEOUT(textsOfCards(agents).size(), 8, patience);
        clickRow(find<QListView>(dialog, u"templates"_s), u"Duo"_s);
        QTRY_COMPARE_WITH_TIMEOUT(textsOfCards(agents).size(), 2, patience);
        desk.type("name", u"Night Shift"_s);
        QCOMPARE(desk.line("folder")->text(), QDir::homePath() + "/night-shift");
        desk.type("folder", desk.path(u"acme"_s));
        desk.click("confirm");
        VERIFY_SHOWS(dialog, u"holds a company already"_s);
        VERIFY_BYTES(desk.file(u"company.yaml"_s), handWrittenCompany);
        desk.type("folder", u"~/night"_s);
        desk.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(created.size(), 1, patience);
        const Company company = must(loadCompany(created.first().first().toString()));
        QCOMPARE(company.root, QDir::homePath() + "/night");
        QCOMPARE(company.name, u"Night Shift"_s);
        QCOMPARE(company.agents.last().name, u"Riley"_s);
    }

    void aCardSaysWhatItsAgentIsDoingAndHowItHasDone()
    {
        const TeamFixture team;
        team.script(u"await go"_s);
        TeamPage page(team.path(u"company"_s));
        page.show();
        retype(find(&page, u"findCard"_s), u"max"_s);
        const auto card = [&] {
            page.refreshActivity();
            return textsOfCards(visible<QListView>(&page, u"cards"_s)).join(u'\n');
        };
        EVENTUALLY_CONTAINS(card(), u"Idle\nNo work yet"_s);
        team.start(u"dispatch"_s, {{"prompt", "Fix the price"}, {"agent", "max"}});
        EVENTUALLY_CONTAINS(card(), u"Working: Fix the price"_s);
        team.signal(u"go"_s);
        EVENTUALLY_CONTAINS(card(), u"100% success"_s);
        VERIFY_CONTAINS(card(), u"Idle"_s);
    }
};

QTEST_MAIN(TeamFilesTest)
#include "team_files_test.moc"
