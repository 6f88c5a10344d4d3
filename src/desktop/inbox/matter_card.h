#pragma once

#include "desktop/common/background.h"
#include "desktop/common/destination.h"
#include "desktop/common/widgets.h"
#include "queries/matters.h"

namespace cadre {

class CompanySession;

// A result, a budget, a task, a message or a trigger that needs the user, with the ways to settle it.
class MatterCard : public Card
{
    Q_OBJECT

public:
    MatterCard(CompanySession &session, Matter matter, QWidget *parent = nullptr);

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);

private:
    void addAnswer(QBoxLayout *row, const QString &hint);
    QLayout *makeButtons();
    QPushButton *makeWayThere();
    void approve();
    void reject();
    void settle(const QString &command, const QString &text = {});
    void send(const QString &command, const QJsonObject &arguments);
    void withRun(const std::function<void(const RunState &)> &act);

    CompanySession &m_session;
    Matter m_matter;
    Banner *m_problem;
    Background m_loader;
};

} // namespace cadre
