#include "desktop/team_desk.h"

#include "company/company_folder.h"
#include "company/settings.h"

#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

using namespace cadre;
using namespace cadre::testing;

class TeamFormsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void addsAnAgentChangesItsScopeAndMakesARole()
    {
        const TeamDesk desk;
        QTRY_COMPARE_WITH_TIMEOUT(desk.cards().size(), 2, patience);
        desk.click("addAgent");
        desk.type("name", u"Quinn Lee"_s);
        desk.choose("role", u"Reviewer"_s);
        desk.type("description", u"Tests: everything"_s);
        QTest::keyClick(desk.line("description"), Qt::Key_Return);
        desk.save();
        QByteArray expected = handWrittenAgents
                              + "\n"
                                "  - id: quinn-lee\n"
                                "    name: \"Quinn Lee\"\n"
                                "    role: reviewer\n"
                                "    description: \"Tests: everything\"\n";
        VERIFY_BYTES(desk.agents(), expected);

        desk.type("writePatterns", u"/projects/*/code/tests/**\n!/projects/*/code/tests/golden/**"_s);
        desk.save();
        expected += "    fs_scope:\n"
                    "      write: [/projects/*/code/tests/**, \"!/projects/*/code/tests/golden/**\"]\n";
        VERIFY_BYTES(desk.agents(), expected);

        desk.openTab(u"Roles"_s);
        desk.click("addRole");
        desk.type("name", u"Tester"_s);
        desk.click("confirm");
        desk.type("system_prompt", u"You test for {{companyName}}.\nBe strict."_s);
        desk.click("default_tools.git");
        desk.save();
        VERIFY_BYTES(desk.file(u"team/roles/tester.md"_s), "---\n"
                                                           "name: Tester\n"
                                                           "default_fs_scope:\n"
                                                           "  read: [/projects/**]\n"
                                                           "  write: []\n"
                                                           "default_tools: [fs, terminal, git]\n"
                                                           "---\n"
                                                           "You test for {{companyName}}.\nBe strict.\n");

        desk.openTab(u"Agents"_s);
        desk.choose("role", u"Tester"_s);
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(expected, "reviewer\n    description", "tester\n    description"));
        VERIFY_BYTES(desk.file(u"company.yaml"_s), handWrittenCompany);
        const Agent quinn = must(must(loadCompany(desk.path(u"acme"_s))).agent(u"quinn-lee"_s));
        QCOMPARE(quinn.prompt, u"You test for Acme.\nBe strict."_s);
    }

    void everySettingHasAField()
    {
        const TeamDesk desk({{u"projects/shop/project.yaml"_s, "check: make test\n"}});
        const QList<std::tuple<SubjectKind, QString, QString>> forms{{SubjectKind::Agent, "Agents", "Max"},
                                                                     {SubjectKind::Role, "Roles", "Planner"},
                                                                     {SubjectKind::Project, "Projects", "shop"},
                                                                     {SubjectKind::Company, "Company", ""}};
        for (const auto &[kind, tab, card] : forms) {
            desk.openTab(tab);
            if (!card.isEmpty())
                desk.openCard(card);
            for (const Setting &setting : settingsOf(kind)) {
                const QString name =
                    setting.key.startsWith(u"fs_scope.") ? setting.key.mid(9) + "Patterns" : setting.key + ":row";
                QVERIFY2(visible(desk.page(), name), qPrintable(name));
            }
        }
        QVERIFY(!desk.page()->hasUnsavedEdits());
    }

    void showsWhereAValueComesFromAndResetsIt()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        QCOMPARE(desk.line("model")->text(), u"opus"_s);
        VERIFY_CONTAINS(desk.row("description"), u"From the role"_s);
        desk.click("model:reset");
        QCOMPARE(desk.line("model")->text(), QString());
        QCOMPARE(desk.line("model")->placeholderText(), u"sonnet"_s);
        VERIFY_CONTAINS(desk.row("model"), u"From the company"_s);
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(handWrittenAgents, "    model: opus\n", ""));
    }

    void retypingAValueLeavesNoTraceOfTheWayThere()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.type("name", u"Максим"_s);
        desk.type("model", u"a: #b"_s);
        desk.type("model", u"haiku"_s);
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(withReplaced(handWrittenAgents, "Max", "Максим"), "opus", "haiku"));
    }

    void toolsKeepTheirSpellingAndUnknownOnes()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        QVERIFY(find<QAbstractButton>(desk.page(), u"tools.search_index"_s)->isChecked());
        VERIFY_CONTAINS(desk.row("tools"), u"\"telepathy\" is unknown"_s);
        desk.click("tools.fs");
        desk.click("tools.git");
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(handWrittenAgents, "fs, search, telepathy", "search, telepathy, git"));
    }

    void aMistakeIsMarkedAtItsFieldAndHoldsTheSave()
    {
        const TeamDesk desk;
        desk.openTab(u"Company"_s);
        desk.type("settings.threshold", u"170"_s);
        VERIFY_CONTAINS(desk.row("settings.threshold"), u"Threshold cannot be \"170\". Use a number from 0 to 100."_s);
        VERIFY_CONTAINS(desk.notices(), u"company.yaml:6:16"_s);
        QVERIFY(!desk.canSave());

        desk.openTab(u"Agents"_s);
        desk.click("bannerOffer");
        QCOMPARE(desk.page()->focusWidget(), desk.line("settings.threshold"));
        desk.type("settings.threshold", u"82.5"_s);
        QCOMPARE(desk.notices(), QString());
        desk.type("settings.budget.daily_token_limit", u"5000000"_s);
        desk.choose("settings.developer", u"Riley"_s);
        desk.save();
        VERIFY_BYTES(desk.file(u"company.yaml"_s), withReplaced(handWrittenCompany, "max\n    threshold: 70\n",
                                                                "riley\n    threshold: 82.5\n"
                                                                "    budget:\n        daily_token_limit: 5000000\n"));
    }

    void aBadPatternHoldsTheSave()
    {
        const TeamDesk desk;
        desk.openCard(u"Riley"_s);
        desk.type("readPatterns", u"/projects/{a,b"_s);
        QVERIFY(!desk.canSave());
        VERIFY_CONTAINS(desk.notices(), u"team/agents.yaml:14:"_s);
        desk.click("readPatternsReset");
        QVERIFY(!desk.page()->hasUnsavedEdits());
    }

    void renamesDuplicatesMovesAndRemovesWithReferencesWhole()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.click("rename");
        desk.type("name", u"Riley"_s);
        VERIFY_SHOWS(desk.front(), u"is taken"_s);
        QVERIFY(!visible(desk.front(), u"confirm"_s)->isEnabled());
        desk.type("name", u"Mo"_s);
        desk.click("confirm");
        desk.save();
        const QByteArray renamed = withReplaced(withReplaced(handWrittenAgents, "max", "mo"), "Max", "Mo");
        VERIFY_BYTES(desk.agents(), renamed);
        VERIFY_BYTES(desk.file(u"company.yaml"_s), withReplaced(handWrittenCompany, "max", "mo"));

        desk.click("duplicate");
        QCOMPARE(desk.line("name")->text(), u"Mo 2"_s);
        QCOMPARE(desk.line("model")->text(), u"opus"_s);
        desk.click("remove");
        QTRY_COMPARE_WITH_TIMEOUT(desk.cards().size(), 2, patience);
        QVERIFY(!desk.page()->hasUnsavedEdits());

        auto *grid = find<QListView>(desk.page(), u"cards"_s);
        const QPoint riley = centreOfRow(grid, u"Riley"_s);
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, riley, grid->mapToGlobal(riley));
        QApplication::sendEvent(grid->viewport(), &rightClick);
        auto *menu = find<QMenu>(desk.page());
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction *>("moveEarlier")).center());
        QVERIFY(desk.cards().first().startsWith(u"Riley"));

        desk.openCard(u"Mo"_s);
        desk.click("remove");
        desk.save();
        VERIFY_BYTES(desk.file(u"company.yaml"_s), withReplaced(handWrittenCompany, "    developer: max\n", ""));
        QVERIFY(!desk.agents().contains("mo"));
    }

    void anAgentOpenedRightAfterARemovalStaysOpen()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.click("remove");
        desk.page()->showAgent(u"riley"_s);
        QCoreApplication::processEvents();
        QVERIFY(desk.cards().isEmpty());
        QCOMPARE(desk.line("name")->text(), u"Riley"_s);
    }

    void undoAndRedoReachAcrossSaves()
    {
        const TeamDesk desk;
        desk.openCard(u"Max"_s);
        desk.type("model", u"haiku"_s);
        desk.save();
        desk.type("description", u"Builds things"_s);
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.line("description")->text(), QString());
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.line("model")->text(), u"opus"_s);
        desk.press(QKeySequence::Save);
        QTRY_COMPARE_WITH_TIMEOUT(desk.agents(), handWrittenAgents, patience);
        desk.press(QKeySequence::Redo);
        desk.click("redo");
        QCOMPARE(desk.line("model")->text(), u"haiku"_s);
        QCOMPARE(desk.line("description")->text(), u"Builds things"_s);
    }

    void aBuiltInRoleGetsAFileOnlyWhileItIsChanged()
    {
        const TeamDesk desk;
        desk.openTab(u"Roles"_s);
        desk.openCard(u"Reviewer"_s);
        VERIFY_CONTAINS(visibleText(desk.page()), u">Riley</a>"_s);
        desk.type("description", u"Finds faults"_s);
        desk.save();
        VERIFY_BYTES(desk.file(u"team/roles/reviewer.md"_s), "---\ndescription: Finds faults\n---\n");
        desk.click("remove");
        desk.save();
        QVERIFY(!QFileInfo::exists(desk.path(u"acme/team/roles/reviewer.md"_s)));
    }

    void aYamlRoleHasVariablesAPreviewAndCannotGoWhileUsed()
    {
        const QByteArray role =
            "id: qa\nname: \"QA\"\n\nsystem_prompt: |\n  You test.\n  Stay calm.\n\n# Few\ndefault_tools: [fs]\n";
        const TeamDesk desk({{u"team/roles/qa.yaml"_s, role},
                             {u"team/agents.yaml"_s, withReplaced(handWrittenAgents, "reviewer", "qa")}});
        desk.openTab(u"Roles"_s);
        desk.openCard(u"QA"_s);
        desk.overtype("system_prompt", u"test"_s, u"test at "_s);
        for (QAction *variable : find<QToolButton>(desk.page(), u"insertVariable"_s)->menu()->actions()) {
            if (variable->text().startsWith(u"{{companyName}}"))
                variable->trigger();
        }
        find<QTabWidget>(desk.page(), u"promptTabs"_s)->setCurrentIndex(1);
        QCOMPARE(desk.editor("promptPreview")->toPlainText(), u"You test at Acme.\nStay calm.\n"_s);
        desk.save();
        VERIFY_BYTES(desk.file(u"team/roles/qa.yaml"_s), withReplaced(role, "test", "test at {{companyName}}"));

        desk.click("remove");
        VERIFY_CONTAINS(desk.notices(), u"team/agents.yaml:12:11"_s);
        desk.click("rename");
        desk.type("id", u"quality"_s);
        desk.click("confirm");
        desk.save();
        VERIFY_BYTES(desk.agents(), withReplaced(handWrittenAgents, "reviewer", "quality"));
    }

    void whatGrantsSomethingStaysOnThisMachine()
    {
        const TeamDesk desk({{u"projects/shop/project.yaml"_s, "check: make test # slow\n"}});
        desk.write(u"code/README"_s, "hello");
        desk.page()->showProject(u"shop"_s);
        desk.type("check", u"make check"_s);
        desk.type("folder", desk.path(u"code"_s));
        desk.type("hosts", u"https://example.test"_s);
        VERIFY_CONTAINS(desk.row("hosts"), u"is not a host"_s);
        QVERIFY(!desk.canSave());
        desk.type("hosts", u"example.test"_s);
        desk.page()->showAgent(u"max"_s);
        desk.type("hosts", u"docs.example.test"_s);
        desk.save();
        VERIFY_BYTES(desk.file(u"projects/shop/project.yaml"_s), "check: make check # slow\n");
        VERIFY_BYTES(desk.agents(), handWrittenAgents);

        desk.click("rename");
        desk.type("name", u"Mo"_s);
        desk.click("confirm");
        QCOMPARE(desk.editor("hosts")->toPlainText(), u"docs.example.test"_s);
        desk.save();
        const Company company = must(loadCompany(desk.path(u"acme"_s)));
        QCOMPARE(company.projects.first().folder, desk.path(u"code"_s));
        QCOMPARE(company.projects.first().hosts, QStringList{"example.test"});
        QCOMPARE(company.agentHosts, (QMap<QString, QStringList>{{"mo", {"docs.example.test"}}}));
    }
};

QTEST_MAIN(TeamFormsTest)
#include "team_forms_test.moc"
