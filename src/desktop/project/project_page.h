#pragma once

#include "desktop/common/destination.h"
#include "desktop/common/typed_drafts.h"
#include "domain/result.h"

#include <QWidget>

class QTreeView;

namespace cadre {

class Banner;
class CompanySession;
class PlainLabel;
class PromptBox;
class RunTable;

// Where a request is typed, above the project's runs.
class ProjectPage : public QWidget
{
    Q_OBJECT

public:
    explicit ProjectPage(CompanySession &session, QWidget *parent = nullptr);

    void showProject(const QString &name);
    void attach(const QStringList &files);

Q_SIGNALS:
    void navigate(const cadre::Destination &destination);
    void settingsWanted(const QString &project);

private:
    QWidget *makeOpenInButton();
    void setUpRunView();
    void followCompany();
    void followRuns();
    void start();
    void showProblem(const Error &error);
    void askForLocation();

    CompanySession &m_session;
    QString m_name;
    QString m_folder;
    PlainLabel *m_title;
    PlainLabel *m_facts;
    Banner *m_problem;
    PromptBox *m_prompt;
    RunTable *m_runs;
    QTreeView *m_runView;
    QWidget *m_runCard;
    QWidget *m_noRuns;
    TypedDrafts m_drafts;
};

} // namespace cadre
