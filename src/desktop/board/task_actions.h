#pragma once

#include "desktop/common/destination.h"
#include "domain/board.h"
#include "domain/result.h"

#include <QObject>

#include <functional>

class QMenu;

namespace cadre {

class BoardFeed;
class CommandDialog;

// All that the user can do with a task, whether by a drop, a key, a menu or a button. It asks for what is missing.
class TaskActions : public QObject
{
    Q_OBJECT

public:
    struct Offer {
        QString label;
        std::function<void()> take;
    };

    TaskActions(BoardFeed &feed, QWidget *page);

    void add(const BoardTask &draft);
    void edit(const BoardTask &task);
    void move(const BoardTask &task, TaskStatus status);
    void set(const QString &id, const QString &field, const QString &value, const std::function<void()> &refused = {});
    void start(const BoardTask &task);

    // What its state calls for. The first is the next step.
    QList<Offer> stepsFor(const BoardTask &task);
    void fillMenu(QMenu &menu, const BoardTask &task);

    // Where it is, or is on its way to.
    TaskStatus statusOf(const BoardTask &task) const { return m_moving.value(task.id, task.status); }

Q_SIGNALS:
    void moving();
    void answered(const cadre::Result<QJsonValue> &reply);
    void added(const QString &id);
    void navigate(const cadre::Destination &destination);

private:
    void askWho(const BoardTask &task);
    void block(const BoardTask &task);
    void unblock(const BoardTask &task);
    void reject(const BoardTask &task);
    CommandDialog *dialogOn(const BoardTask &task, const QString &title, const QString &verb);

    BoardFeed &m_feed;
    QWidget *m_page;
    QHash<QString, TaskStatus> m_moving;
};

} // namespace cadre
