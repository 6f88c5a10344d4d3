#pragma once

#include "support/team_fixture.h"
#include "support/testing.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

namespace cadre::testing {

// Moves one of a team's folders to a small disk of its own, which only this test program and its children see.
class SmallDisk
{
public:
    // Call it from initMain(), before there is a second thread. The user stays who they are.
    static void makeMountsPrivate()
    {
        const QByteArray user = QByteArray::number(geteuid());
        const QByteArray group = QByteArray::number(getegid());
        require(unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0);
        const std::pair<const char *, QByteArray> maps[] = {
            {"setgroups", "deny"}, {"uid_map", user + ' ' + user + " 1"}, {"gid_map", group + ' ' + group + " 1"}};
        for (const auto &[name, text] : maps) {
            QFile file(u"/proc/self/"_s + name);
            require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(text) == text.size());
        }
    }

    SmallDisk(const TeamFixture &team, const QString &folder) : m_folder(QFile::encodeName(folder))
    {
        team.killOrchestrator();
        team.shell({}, u"mv '%1' moving; mkdir '%1'"_s.arg(folder));
        require(mount("small", m_folder.constData(), "tmpfs", 0, "size=24m,mode=700") == 0);
        team.shell({}, u"cp -a moving/. '%1'; rm -rf moving"_s.arg(folder));
    }
    ~SmallDisk() { umount2(m_folder.constData(), MNT_DETACH); }
    Q_DISABLE_COPY_MOVE(SmallDisk)

    // Others may be writing, so it takes what it can get.
    void fill(qint64 spared = 0) const
    {
        constexpr qint64 page = 4096;
        QFile file(QFile::decodeName(m_folder + filler()));
        require(file.open(QIODevice::ReadWrite));
        for (qint64 step = page << 12; step >= page; step /= 2) {
            while (fallocate(file.handle(), 0, file.size(), step) == 0) {
            }
        }
        require(file.resize(file.size() - spared));
    }

    void makeRoom() const { require(unlink((m_folder + filler()).constData()) == 0); }

    void setReadOnly(bool readOnly) const
    {
        const unsigned long flags = MS_REMOUNT | (readOnly ? MS_RDONLY : 0);
        // It is refused while any file is open for writing.
        require(QTest::qWaitFor([&] { return mount(nullptr, m_folder.constData(), nullptr, flags, nullptr) == 0; },
                                60'000));
    }

    // For a disk that is in use: files that are open stay writable. The cover is made aside, so it comes in one step.
    void coverReadOnly(const TeamFixture &team) const
    {
        const QByteArray aside = QFile::encodeName(team.shell({}, u"mktemp -d -p $PWD"_s));
        require(mount(m_folder.constData(), aside.constData(), nullptr, MS_BIND, nullptr) == 0
                && mount(nullptr, aside.constData(), nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY, nullptr) == 0
                && mount(aside.constData(), m_folder.constData(), nullptr, MS_MOVE, nullptr) == 0);
    }

    void uncover() const { require(umount2(m_folder.constData(), MNT_DETACH) == 0); }

private:
    static void require(bool done, const std::source_location &where = std::source_location::current())
    {
        if (!done)
            abortTest({qt_error_string(errno)}, where);
    }

    QByteArray filler() const { return QFile::exists(m_folder + "/.git") ? "/.git/filler" : "/filler"; }

    QByteArray m_folder;
};

} // namespace cadre::testing
