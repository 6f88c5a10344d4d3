#pragma once

#include "desktop/common/background.h"
#include "desktop/common/destination.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace cadre {

class ActivityView;
class Banner;
class CompanySession;
class Inspector;
class MemoryOwners;
class MemoryTab;
class PlainLabel;

// All that is remembered, outside any run: the user's profile, the daily log, each project, and each agent's inspector.
class MemoryPage : public QWidget
{
    Q_OBJECT

public:
    explicit MemoryPage(CompanySession &session, QWidget *parent = nullptr);

    // An agent's id, or project:NAME. Empty stays where it was.
    void showOwner(const QString &id);

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);

private:
    void arrange();
    void showChosen();
    void introduce(QWidget *view, const QString &title, const QString &purpose);
    void exportProject();

    CompanySession &m_session;
    MemoryOwners *m_owners;
    QWidget *m_head;
    PlainLabel *m_title;
    PlainLabel *m_purpose;
    QPushButton *m_export;
    Banner *m_exported;
    QStackedWidget *m_views;
    MemoryTab *m_shelf;
    ActivityView *m_activity;
    Inspector *m_inspector;
    Background m_exporter;
};

} // namespace cadre
