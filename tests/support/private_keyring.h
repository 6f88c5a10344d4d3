#pragma once

#include "support/scratch.h"
#include "support/testing.h"
#include "system/environment.h"
#include "system/program.h"

#include <QProcess>

namespace cadre::testing {

// A session bus of its own, on which nothing is started by itself, with an unlocked GNOME Keyring.
class PrivateKeyring
{
public:
    explicit PrivateKeyring(const Scratch &machine)
    {
        const QByteArray address = "unix:path=" + machine.path("bus").toUtf8();
        machine.write("bus.conf", "<busconfig><type>session</type><listen>" + address
                                      + "</listen><policy context='default'><allow own='*'/><allow "
                                        "send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        qunsetenv("DISPLAY");
        m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", machine.path("bus.conf")});
        if (!m_bus.waitForReadyRead())
            must<void>(fail("dbus-daemon does not start: " + m_bus.errorString()));
        m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets",
                                                 "--control-directory", machine.path("keyring")});
        m_keyring.write("password");
        m_keyring.closeWriteChannel();
        m_keyring.waitForBytesWritten();
        // It takes no key until it has reached the bus and is unlocked.
        const Program trial{.command = {binFolder() + "/cadre-keyring", u"set"_s, u"trial"_s},
                            .environment = currentEnvironment(),
                            .folder = machine.path(),
                            .input = "dummy"};
        if (!QTest::qWaitFor([&] { return runProgram(trial).value_or(ProgramResult()).exitCode == 0; }, 60'000))
            must<void>(fail(u"The keyring does not start."_s));
    }
    ~PrivateKeyring()
    {
        for (QProcess *process : {&m_keyring, &m_bus}) {
            process->kill();
            process->waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(PrivateKeyring)

private:
    QProcess m_bus;
    QProcess m_keyring;
};

} // namespace cadre::testing
