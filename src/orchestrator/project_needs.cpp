#include "orchestrator/project_needs.h"

#include "company/project_grants.h"
#include "company/suggest/package.h"
#include "orchestrator/work/cast.h"
#include "sandbox/toolchains.h"
#include "system/files.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <sys/stat.h>

namespace cadre {

namespace {

constexpr auto sandboxCompilerCache = "/run/cadre/compiler-cache";

// One that is not there is left out, and programs then find what they would outside: a server that is down.
void bringSockets(Launch &launch, const Project &project)
{
    for (const QString &written : project.sockets) {
        const QString path = grantedPath(written, launch.host.value(u"HOME"_s));
        struct stat status = {};
        if (stat(QFile::encodeName(path).constData(), &status) != 0 || !S_ISSOCK(status.st_mode))
            continue;
        for (const QString &target : QSet{path, QFileInfo(path).canonicalFilePath()})
            launch.mounts.append({Mount::Kind::ReadOnly, path, target});
    }
}

// Under a compiler's name, ccache serves every build system without being configured in it.
void putCcacheFirst(Launch &launch)
{
    const QStringList path = findToolchains(launch.host).path;
    const QString ccache = QStandardPaths::findExecutable(u"ccache"_s, path);
    if (ccache.isEmpty())
        return;
    for (const QString &compiler : QStringList{"cc", "c++", "gcc", "g++", "clang", "clang++"}) {
        if (!QStandardPaths::findExecutable(compiler, path).isEmpty())
            launch.links.insert(QString(sandboxPrograms) + u'/' + compiler, ccache);
    }
}

// pnpm would put its store into the project. Up to version 10 it reads npm's variables, and npm warns of this one.
void placePnpmStore(Launch &launch, const Project &project)
{
    const QString store = sandboxCache + u"/pnpm-store"_s;
    launch.variables.insert(u"pnpm_config_store_dir"_s, store);
    if (Package(project.folder, project.subfolder).nearestWith({"pnpm-lock.yaml", "pnpm-workspace.yaml"}))
        launch.variables.insert(u"npm_config_store_dir"_s, store);
}

bool readsWholeProject(const Site &site, const ScopeRules &rules)
{
    return rules.coverage(Access::Read, codePath(site.project.name)) == Coverage::All;
}

// Without it a build is only slower.
void bringCompilerCache(Launch &launch, const Site &site, const QString &name, Mount::Kind kind)
{
    const QString folder = site.paths.cache(site.project.name, name);
    if (!makeFolder(folder))
        return;
    launch.mounts.append({kind, folder, sandboxCompilerCache});
    launch.variables.insert({{"CCACHE_DIR", sandboxCompilerCache}, {"CCACHE_TEMPDIR", "/tmp/ccache"}});
    if (kind == Mount::Kind::ReadOnly)
        launch.variables.insert({{"CCACHE_READONLY", "1"}, {"CCACHE_NOSTATS", "1"}});
}

} // namespace

void meetProjectNeeds(Launch &launch, const Site &site, const QString &user)
{
    const Project &project = site.project;
    launch.service = project.service;
    launch.hosts += project.loopbackHosts();
    bringSockets(launch, project);
    // Package managers refuse a configuration that names a variable which is not set.
    for (const QString &name : project.setupVariables)
        launch.variables.insert(name, QString());
    for (const QString &file : project.setupFiles)
        launch.hidden.append(grantedPath(file, launch.host.value(u"HOME"_s)));

    placePnpmStore(launch, project);
    putCcacheFirst(launch);
    const Result<Agent> agent = agentNamed(site, user);
    if (agent && readsWholeProject(site, ScopeRules(agent->id, agent->scope)))
        bringCompilerCache(launch, site, u"_compiler"_s, Mount::Kind::ReadOnly);
}

void fillCompilerCache(Launch &launch, const Site &site, const ScopeRules &rules)
{
    const QString name =
        readsWholeProject(site, rules) ? u"_compiler"_s : "_compiler-" + digestOf(rules.scope().read.join(u'\n'));
    bringCompilerCache(launch, site, name, Mount::Kind::Writable);
}

} // namespace cadre
