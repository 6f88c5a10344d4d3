#include "company/company_folder.h"
#include "desktop/common/activity.h"
#include "desktop/common/appearance.h"
#include "desktop/shell/tray_icon.h"
#include "desktop/tour.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QMenuBar>
#include <QProgressBar>
#include <QSemaphore>
#include <QSplitter>
#include <QTcpServer>
#include <QTcpSocket>

using namespace cadre;
using namespace cadre::testing;
using Page = Destination::Page;

namespace {

void press(const WindowDesk &desk, QKeyCombination keys)
{
    desk.window()->activateWindow();
    if (!QTest::qWaitForWindowActive(desk.window(), patience))
        must<void>(fail(u"The window never became active."_s));
    QWidget *focus = desk.window()->focusWidget();
    QTest::keyClick(focus ? focus : desk.window(), keys.key(), keys.keyboardModifiers());
}

void fromPalette(const WindowDesk &desk, const QString &words)
{
    press(desk, Qt::CTRL | Qt::Key_K);
    desk.send(u"paletteQuery"_s, words);
    QCoreApplication::processEvents();
}

bool dropText(QWidget *target, const QString &text)
{
    QMimeData data;
    data.setText(text);
    return dropData(target, data, target->rect().center());
}

// A program that notes its working folder and its arguments in NAME.log.
void installSpy(const Scratch &scratch, const QString &name)
{
    scratch.write("bin/" + name, "#!/bin/sh\necho \"$PWD: $*\" > " + scratch.path(name + ".log").toUtf8() + '\n');
    scratch.shell({}, "chmod +x bin/" + name);
    qputenv("PATH", scratch.path(u"bin"_s).toUtf8() + ":/usr/bin:/bin");
}

} // namespace

// The desktop's side of org.freedesktop.portal.Settings.
class SettingsPortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public Q_SLOTS:
    // NOLINTNEXTLINE(readability-identifier-naming): the interface names it
    static QDBusVariant Read(const QString &group, const QString &key)
    {
        const bool isScheme = group == u"org.freedesktop.appearance" && key == u"color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 1U : 0U)));
    }
};

// What people expect of any desktop program.
class HabitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theThemeFollowsTheDesktopUntilOneIsChosen()
    {
        const TeamFixture team;
        QProcess daemon;
        daemon.start(u"dbus-daemon"_s,
                     {"--session", "--nofork", "--print-address", "--address=unix:dir=" + team.path()});
        QVERIFY(daemon.waitForReadyRead(patience));
        const QString address = QString::fromUtf8(daemon.readLine()).trimmed();
        QDBusConnection desktop = QDBusConnection::connectToBus(address, u"desktop"_s);
        SettingsPortal portal;
        const QString path = u"/org/freedesktop/portal/desktop"_s;
        QVERIFY(desktop.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService(u"org.freedesktop.portal.Desktop"_s));
        const auto announce = [&](const QString &key, uint value) {
            desktop.send(QDBusMessage::createSignal(path, u"org.freedesktop.portal.Settings"_s, u"SettingChanged"_s)
                         << u"org.freedesktop.appearance"_s << key << QVariant::fromValue(QDBusVariant(value)));
        };

        team.ok({"run", "Raise the price", "--yes"});
        const WindowDesk desk;
        desk.awaitNextStep(u"Land…"_s);
        desk.openTab(u"Report"_s);
        TRY_CONTAINS(find<QTextBrowser>(desk, u"report"_s)->toHtml(), theme::color(theme::Tone::Text).name());
        QVERIFY(!theme::isDark());
        theme::followSystem(QDBusConnection::connectToBus(address, u"window"_s));
        QTRY_VERIFY_WITH_TIMEOUT(theme::isDark(), patience);
        VERIFY_CONTAINS(find<QTextBrowser>(desk, u"report"_s)->toHtml(), theme::color(theme::Tone::Text).name());
        announce(u"color-scheme"_s, 2);
        QTRY_VERIFY_WITH_TIMEOUT(!theme::isDark(), patience);
        announce(u"contrast"_s, 1);
        QTest::qWait(200);
        QVERIFY(!theme::isDark());

        fromPalette(desk, u"theme dark"_s);
        QVERIFY(theme::isDark());
        announce(u"color-scheme"_s, 2);
        QTest::qWait(200);
        QVERIFY(theme::isDark());
        fromPalette(desk, u"theme system"_s);
        QVERIFY(!theme::isDark());
        daemon.terminate();
        daemon.waitForFinished();
    }

    void aRequestIsMadeApprovedAndLandedByKeysAlone()
    {
        const TeamFixture team;
        const WindowDesk desk;
        press(desk, Qt::CTRL | Qt::Key_2);
        VERIFY_SHOWS(desk, u"Nothing waits for you");
        press(desk, Qt::CTRL | Qt::Key_Comma);
        QVERIFY(viewOf(desk).current().page == Page::Settings);
        press(desk, Qt::CTRL | Qt::Key_BracketLeft);
        QVERIFY(viewOf(desk).current().page == Page::Inbox);
        press(desk, Qt::CTRL | Qt::Key_BracketRight);
        QVERIFY(viewOf(desk).current().page == Page::Settings);
        press(desk, Qt::Key_F6);
        QCOMPARE(desk.window()->focusWidget()->objectName(), "sidebar");

        press(desk, Qt::CTRL | Qt::Key_N);
        QTest::keyClicks(desk.window()->focusWidget(), u"Raise the price"_s);
        press(desk, Qt::CTRL | Qt::Key_K);
        desk.send(u"paletteQuery"_s, u"no such thing"_s);
        VERIFY_SHOWS(desk, u"Nothing has these words.");
        press(desk, Qt::Key_Escape);
        press(desk, Qt::CTRL | Qt::Key_Return);
        desk.awaitNextStep(u"Approve the plan"_s);
        fromPalette(desk, u"approve"_s);
        desk.awaitNextStep(u"Land…"_s);
        fromPalette(desk, u"max developer"_s);
        QVERIFY(viewOf(desk).current() == Destination({Page::Team, u"max"_s}));
        fromPalette(desk, u"price shop"_s);
        desk.awaitNextStep(u"Land…"_s);
        fromPalette(desk, u"land"_s);
        QTest::keyClick(find<QDialog>(desk), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(team.read(u"shop/price.txt"_s), "3\n", patience);
    }

    void theEditMenuActsWhereTheFocusIs()
    {
        const TeamFixture team;
        team.ok({"run", "Raise the price", "--yes"});
        const WindowDesk desk;
        const auto edit = [&](const QString &name) {
            for (QAction *action : desk.window()->menuBar()->actions().at(1)->menu()->actions()) {
                if (action->text().startsWith(name + u'\t'))
                    action->trigger();
            }
        };
        desk.awaitNextStep(u"Land…"_s);
        desk.openTab(u"Transcript"_s);
        edit(u"Find"_s);
        QVERIFY(qobject_cast<QLineEdit *>(desk.window()->focusWidget()));
        press(desk, Qt::CTRL | Qt::Key_N);
        desk.fillIn(u"prompt"_s, u"ab"_s);
        for (const char *name : {"Select all", "Cut", "Paste", "Paste"})
            edit(QLatin1String(name));
        QCOMPARE(find<QPlainTextEdit>(desk, u"prompt"_s)->toPlainText(), "abab");
        edit(u"Undo"_s);
        QVERIFY(find<QPlainTextEdit>(desk, u"prompt"_s)->toPlainText().size() < 4);
    }

    void theLayoutOutlivesTheWindow()
    {
        const TeamFixture team;
        team.ok({"run", "Raise the price", "--yes"});
        int width = 0;
        {
            const WindowDesk desk;
            QSplitterHandle *handle = qobject_cast<QSplitter *>(viewOf(desk).sidebar().parent())->handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {1, 100});
            QMouseEvent drag(QEvent::MouseMove, QPointF(61, 100), handle->mapToGlobal(QPointF(61, 100)), Qt::NoButton,
                             Qt::LeftButton, {});
            QApplication::sendEvent(handle, &drag);
            QTest::mouseRelease(handle, Qt::LeftButton);
            width = viewOf(desk).sidebar().width();
            QVERIFY(width > 270);
            click(desk, u"showInspector"_s);
            press(desk, Qt::CTRL | Qt::Key_B);
        }
        const WindowDesk desk;
        QVERIFY(!find<QAbstractButton>(desk, u"showInspector"_s)->isChecked());
        QVERIFY(!visible(desk, u"inspectorTabs"_s));
        QVERIFY(viewOf(desk).sidebar().isHidden());
        press(desk, Qt::CTRL | Qt::Key_B);
        QTRY_COMPARE(viewOf(desk).sidebar().width(), width);
    }

    void severalFoldersAreOfferedInTurn()
    {
        const TeamFixture team;
        const WindowDesk desk;
        QVERIFY(
            dropPaths(desk, {team.repository(u"a"_s, {}), team.repository(u"b"_s, {}), team.repository(u"c"_s, {})}));
        for (const auto &[name, button] :
             {std::pair{"a", "confirmProject"}, {"b", "cancel"}, {"c", "confirmProject"}}) {
            QTRY_COMPARE_WITH_TIMEOUT(find<QLineEdit>(desk, u"projectName"_s)->text(), name, patience);
            click(desk, QLatin1String(button));
        }
        QTRY_COMPARE_WITH_TIMEOUT(viewOf(desk).current().id, "c", patience);
        const Company company = must(loadCompany(team.path(u"company"_s)));
        QVERIFY(company.project(u"a"_s) && !company.project(u"b"_s));
    }

    void aGitAddressIsClonedOnlyWhenAskedAndCanBeStopped()
    {
        const TeamFixture team;
        team.repository(u"served/site"_s, {{u"index.html"_s, "Hello"}});
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString host = u"git://127.0.0.1:%1/"_s.arg(server.serverPort());
        const WindowDesk desk;
        for (const char *text : {"some words", "ext::sh -c id", "--upload-pack=id", "ssh://-oProxyCommand=id/a"})
            QVERIFY2(!dropText(desk, QLatin1String(text)), text);

        QVERIFY(dropText(desk, host + "silent.git\n"));
        QCOMPARE(find<QLineEdit>(desk, u"cloneFolder"_s)->text(), team.path(u"home/Projects/silent"_s));
        QVERIFY(!server.hasPendingConnections());
        click(desk, u"clone"_s);
        QTRY_VERIFY_WITH_TIMEOUT(server.hasPendingConnections(), patience);
        const QTcpSocket *silent = server.nextPendingConnection();
        QVERIFY(visible<QProgressBar>(desk) && QFile::exists(team.path(u"home/Projects/silent"_s)));
        screenshot(find<QDialog>(desk), u"clone"_s);
        click(desk, u"cancel"_s);
        QTRY_COMPARE_WITH_TIMEOUT(silent->state(), QAbstractSocket::UnconnectedState, patience);
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(team.path(u"home/Projects/silent"_s)), patience);

        connect(&server, &QTcpServer::newConnection, &server, [&] {
            QTcpSocket *client = server.nextPendingConnection();
            auto *git = new QProcess(&server);
            git->start(u"git"_s, {"daemon", "--inetd", "--export-all", "--informative-errors",
                                  "--base-path=" + team.path(u"served"_s)});
            connect(client, &QIODevice::readyRead, git, [=] { git->write(client->readAll()); });
            connect(git, &QIODevice::readyRead, client, [=] { client->write(git->readAll()); });
            connect(client, &QTcpSocket::disconnected, git, &QProcess::closeWriteChannel);
        });
        QVERIFY(dropText(desk, host + "sight"));
        click(desk, u"clone"_s);
        VERIFY_SHOWS(desk, u"no such repository");
        desk.fillIn(u"cloneAddress"_s, host + "site");
        click(desk, u"clone"_s);
        click(desk, u"confirmProject"_s);
        QTRY_COMPARE_WITH_TIMEOUT(viewOf(desk).current().id, "site", patience);
        QCOMPARE(team.read(u"home/Projects/site/index.html"_s), "Hello");
    }

    void droppedFilesAndAPastedImageReachTheAgent()
    {
        const TeamFixture team;
        team.scriptLoop(u"cp /attachments/* .; echo 3 > price.txt"_s);
        team.write(u"spec.md"_s, "The price is 3.");
        team.write(u"log.txt"_s, "It was 1.");
        team.write(u"wrong.txt"_s, {});
        const WindowDesk desk;
        QWidget *prompt = find(desk, u"prompt"_s);
        QMimeData markdown; // which anywhere else would be a subagent
        markdown.setUrls({QUrl::fromLocalFile(team.path(u"spec.md"_s))});
        QVERIFY(dropData(desk, markdown, prompt->mapTo(desk.window(), prompt->rect().center())));
        VERIFY_SHOWS(desk, u"spec.md");
        QVERIFY(dropPaths(desk, {team.path(u"log.txt"_s), team.path(u"wrong.txt"_s)}));
        VERIFY_SHOWS(desk, u"wrong.txt");
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QApplication::clipboard()->setImage(image);
        QTest::keyClick(prompt, Qt::Key_V, Qt::ControlModifier);
        VERIFY_SHOWS(desk, u"pasted-1.png");
        screenshot(desk, u"attachments"_s);
        fromPalette(desk, u"remove wrong"_s);

        desk.request(u"Raise the price"_s);
        desk.awaitNextStep(u"Land…"_s);
        team.ok({"land", viewOf(desk).current().id});
        QCOMPARE(team.read(u"shop/spec.md"_s) + team.read(u"shop/log.txt"_s), "The price is 3.It was 1.");
        QCOMPARE(QImage(team.path(u"shop/pasted-1.png"_s)), image);
        QVERIFY(!QFile::exists(team.path(u"shop/wrong.txt"_s)));
        desk.goTo(u"shop"_s);
        QVERIFY(!visible(desk, u"attachment"_s));
    }

    void aProjectOpensInOtherPrograms()
    {
        const TeamFixture team;
        for (const QString &name : {u"code"_s, u"xdg-open"_s, u"my-shell"_s, u"my-vi"_s})
            installSpy(team, name);
        team.write(u"bin/my-terminal"_s, "#!/bin/sh\nshift; exec \"$@\"\n");
        team.shell({}, u"chmod +x bin/my-terminal"_s);
        qputenv("TERMINAL", "my-terminal");
        qputenv("SHELL", "my-shell");
        const QByteArray shop = team.path(u"shop"_s).toUtf8();
        const WindowDesk desk;
        const auto open = [&](const QString &where, const QString &program, const QByteArray &arguments) {
            fromPalette(desk, "open in " + where);
            QTRY_COMPARE_WITH_TIMEOUT(team.read(program + ".log"), shop + ": " + arguments + '\n', patience);
        };
        open(u"editor"_s, u"code"_s, shop);
        open(u"terminal"_s, u"my-shell"_s, {});
        open(u"file manager"_s, u"xdg-open"_s, shop);
        qputenv("EDITOR", "my-vi -n");
        open(u"editor"_s, u"my-vi"_s, "-n .");
        team.shell({}, u"mv shop moved"_s);
        find<QPushButton>(desk, u"openIn"_s)->menu()->actions().first()->trigger();
        VERIFY_SHOWS(desk, u"There is no folder");
    }

    void theTrayCountsWhatWaitsAndLeadsThere()
    {
        const TeamFixture team;
        const WindowDesk desk;
        desk.window()->showTrayIcon();
        const auto *tray = desk.window()->findChild<TrayIcon *>();
        VERIFY_CONTAINS(tray->toolTip(), "Waiting for you: 0");
        const QImage calm = tray->icon().pixmap(32).toImage();
        const QString id = team.start(u"run"_s, {{"prompt", "Salt & pepper"}});
        TRY_CONTAINS(tray->toolTip(), u"Waiting for you: 1");
        QVERIFY(tray->icon().pixmap(32).toImage() != calm);
        desk.window()->hide();
        QAction *line = tray->contextMenu()->actions().at(3);
        QCOMPARE(line->text(), "Waiting: Salt && pepper");
        line->trigger();
        QCOMPARE(viewOf(desk).current().id, id);
    }

    void slowWorkShowsUntilItEnds()
    {
        const TeamFixture team;
        const WindowDesk desk;
        const QWidget *line = find(desk, u"busyLine"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!Activity::instance().isBusy(), patience);
        const auto gate = std::make_shared<QSemaphore>();
        Background work;
        work.run([gate] { return gate->tryAcquire(1, patience); }, [](bool) {});
        QVERIFY(line->accessibleName().isEmpty());
        QTRY_COMPARE(line->accessibleName(), "Working…");
        gate->release();
        QTRY_VERIFY_WITH_TIMEOUT(line->accessibleName().isEmpty(), patience);
    }
};

QTEST_MAIN(HabitsTest)
#include "habits_test.moc"
