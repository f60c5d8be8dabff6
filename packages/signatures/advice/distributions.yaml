# How each distribution differs. Steps are written for a node that kubeadm set up, and are put into these terms.
# `clues` tell it from names and lines, where no object does. `perNode` ones look at a finding's own.
# Every clue holds one of the `words`, in lower case. Texts without any are spared the RegExp, which is slow to compile.
# The first `instead` whose `of` fits a step's command replaces that command, or drops it, and the text if it has one.
# Otherwise each `rewrite` is applied in turn, to the command and to the text.

windows:
  perNode: true
  clues: '\b[C-F]:\\+(k|var|etc|ProgramData|Program Files)\\|\bhcs(shim)?::|hcnCreate|npipe:/'
  words: [':\', hcs, hcncreate, npipe]
  instead:
    - { of: 'systemctl restart kubelet', command: Restart-Service kubelet }
    - { of: 'systemctl restart containerd', command: Restart-Service containerd -Force }
    - of: 'journalctl -u'
      text: On the Windows node, read the kubelet's log, which is in C:\var\log\kubelet or in C:\k.
    - { of: '^df ', command: Get-PSDrive -PSProvider FileSystem }
    - { of: '^ip ', command: Get-NetIPConfiguration }
    - { of: '^ss ', command: netstat -ano }
    - { of: '^(?!kubectl|helm|crictl|k8slog|[A-Z(])' }

rke2:
  clues: '\+rke2r\d|\brke2(-server|-agent)?(\[\d|\.service)|/rancher/rke2/|\brke2-(server|agent|coredns|canal|ingress)|Starting rke2|^rke2\b|\brke2\.(cattle\.)?io/'
  words: [rke2]
  instead:
    - of: 'journalctl .*(-u |UNIT=)(\{unit\|)?kubelet'
      command: k8slog explain /var/lib/rancher/rke2/agent/logs/kubelet.log /var/lib/rancher/rke2/agent/containerd/containerd.log
    - { of: 'journalctl -u containerd', command: k8slog explain /var/lib/rancher/rke2/agent/containerd/containerd.log }
    - of: '^(?!grep -rno).*(/var/lib/kubelet/(config\.yaml|kubeadm-flags)|systemctl cat (\{unit\|)?kubelet)'
      text: RKE2 makes the kubelet's settings from kubelet-arg in /etc/rancher/rke2/config.yaml. See what it was given.
      command: pgrep -a kubelet
    - { of: kubeadm certs check-expiration, text: Look for expired certificates., command: rke2 certificate check }
    - of: kubeadm certs renew|kubeadm init phase certs|kubeadm kubeconfig
      text: Restart RKE2 on the servers and then on the agents, which renews the certificates that have expired and adds the names in tls-san.
      risk: disruptive
      command: systemctl try-restart 'rke2-*'
    - { of: '(^|[;&] )kubeadm |kubeadm-(config|certs)' }
  rewrite:
    'systemctl restart (kubelet|containerd|\{unit\|kubelet\})': systemctl try-restart 'rke2-*'
    'systemctl (status|stop|show) (kubelet|containerd)( containerd| crio| docker| cri-docker)*': systemctl $1 'rke2-*'
    'journalctl -u k3s -u rke2-server': journalctl -u rke2-server
    '(?<=^|[;|&(] ?)crictl ': '/var/lib/rancher/rke2/bin/crictl --config /var/lib/rancher/rke2/agent/etc/crictl.yaml '
    '(?<=^|[;|&] )ctr ': '/var/lib/rancher/rke2/bin/ctr --address /run/k3s/containerd/containerd.sock '
    'containerd config dump': cat /var/lib/rancher/rke2/agent/etc/containerd/config.toml
    '(?<=grep -rno .*) (/var/lib/kubelet/kubeadm-flags\.env|/etc/kubernetes/manifests).*': ' /etc/rancher/rke2'
    '(?<=^[A-Z].*)/etc/containerd/config\.toml': the template beside /var/lib/rancher/rke2/agent/etc/containerd/config.toml
    '(?<!agent)/etc/containerd': /var/lib/rancher/rke2/agent/etc/containerd
    '/var/lib/containerd': /var/lib/rancher/rke2/agent/containerd
    '(?<=^[A-Z].*)/etc/kubernetes/manifests[\w./-]*\w': /etc/rancher/rke2/config.yaml
    '/etc/kubernetes/manifests': /var/lib/rancher/rke2/agent/pod-manifests
    '/var/lib/etcd(?!-)': /var/lib/rancher/rke2/server/db/etcd
    '/etc/kubernetes/admin\.conf': /etc/rancher/rke2/rke2.yaml
    '/etc/kubernetes/kubelet\.conf': /var/lib/rancher/rke2/agent/kubelet.kubeconfig
    '/var/lib/kubelet/pki/kubelet-client-current\.pem': /var/lib/rancher/rke2/agent/client-kubelet.crt
    '/var/lib/kubelet/pki/kubelet\.crt': /var/lib/rancher/rke2/agent/serving-kubelet.crt
    'pki/(etcd/)?ca\.': pki/$1server-ca.
    'pki/etcd/server\.': pki/etcd/server-client.
    'pki/apiserver\.': pki/serving-kube-apiserver.
    'pki/apiserver-etcd-client\.': pki/etcd/client.
    'pki/sa\.(key|pub)': pki/service.key
    '/etc/kubernetes/pki': /var/lib/rancher/rke2/server/tls
    'with kubeadm, "kubeadm certs renew all"': RKE2 renews its own as it starts

k3s:
  clues: '\+k3s\d|-k3s\d|\bk3s(-agent)?(\[\d|\.service)|/rancher/k3s/|Starting k3s|^k3s\b|\bk3s\.io/(hostname|node-args|internal-ip)|\bk3d-\w|\bk3s (server|agent|kubectl)\b'
  words: [k3s, k3d]
  instead:
    - { of: 'journalctl -u containerd', command: k8slog explain /var/lib/rancher/k3s/agent/containerd/containerd.log }
    - of: 'crictl (logs|ps).*--name .?(kube-|etcd)|logs -l (component|tier)=|-l k8s-app=kube-proxy|get pods -l component='
      text: k3s runs the control plane and kube-proxy in its own process. Read its log.
      command: journalctl -u 'k3s*' -b --no-pager | k8slog explain
    - of: '^(?!grep -rno).*(/etc/kubernetes/manifests|/var/lib/kubelet/(config\.yaml|kubeadm-flags)|systemctl cat (\{unit\|)?kubelet)'
      text: k3s makes each component's flags from kubelet-arg, kube-apiserver-arg and the like, in /etc/rancher/k3s/config.yaml or its unit. See what it passed.
      command: journalctl -u 'k3s*' -b --no-pager | grep 'Running kube'
    - { of: kubeadm certs check-expiration, text: Look for expired certificates., command: k3s certificate check }
    - of: kubeadm certs renew|kubeadm init phase certs|kubeadm kubeconfig
      text: Restart k3s on the servers and then on the agents, which renews the certificates that have expired and adds the names in tls-san.
      risk: disruptive
      command: systemctl restart 'k3s*'
    - { of: 'restart daemonset kube-proxy', command: systemctl restart 'k3s*' }
    - { of: '(^|[;&] )kubeadm |kubeadm-(config|certs)|(configmap|daemonset)[ /]kube-proxy' }
  rewrite:
    'systemctl (restart|status|stop|show) (kubelet|containerd|\{unit\|kubelet\})( containerd| crio| docker| cri-docker)*': systemctl $1 'k3s*'
    '-u kubelet( -u (containerd|crio))*|-u k3s -u rke2-server': -u 'k3s*'
    '\{unit\|kubelet\}': '{unit|k3s}'
    '(?<=^|[;|&(] ?)(crictl|ctr) ': 'k3s $1 '
    'containerd config dump': cat /var/lib/rancher/k3s/agent/etc/containerd/config.toml
    '(?<=grep -rno .*) (/var/lib/kubelet/kubeadm-flags\.env|/etc/kubernetes/manifests).*': ' /etc/rancher/k3s /etc/systemd/system'
    '(?<=^[A-Z].*)/etc/containerd/config\.toml': the template beside /var/lib/rancher/k3s/agent/etc/containerd/config.toml
    '(?<!agent)/etc/(containerd|cni/net\.d)': /var/lib/rancher/k3s/agent/etc/$1
    '/opt/cni/bin': /var/lib/rancher/k3s/data/cni
    '/var/lib/containerd': /var/lib/rancher/k3s/agent/containerd
    '/etc/kubernetes/manifests[\w./-]*\w': /etc/rancher/k3s/config.yaml
    '/var/lib/etcd(?!-)': /var/lib/rancher/k3s/server/db/etcd
    '/etc/kubernetes/admin\.conf': /etc/rancher/k3s/k3s.yaml
    '/etc/kubernetes/kubelet\.conf': /var/lib/rancher/k3s/agent/kubelet.kubeconfig
    '/var/lib/kubelet/pki/kubelet-client-current\.pem': /var/lib/rancher/k3s/agent/client-kubelet.crt
    '/var/lib/kubelet/pki/kubelet\.crt': /var/lib/rancher/k3s/agent/serving-kubelet.crt
    'pki/(etcd/)?ca\.': pki/$1server-ca.
    'pki/etcd/server\.': pki/etcd/server-client.
    'pki/apiserver\.': pki/serving-kube-apiserver.
    'pki/apiserver-etcd-client\.': pki/etcd/client.
    'pki/sa\.(key|pub)': pki/service.key
    '/etc/kubernetes/pki': /var/lib/rancher/k3s/server/tls
    'with kubeadm, "kubeadm certs renew all"': k3s renews its own as it starts

k0s:
  clues: '\+k0s|\bk0s(controller|worker)?(\[\d|\.service)|/var/lib/k0s/|/run/k0s/|k0sproject\.io/|^k0s\b'
  words: [k0s]
  instead:
    - of: 'crictl (logs|ps).*--name .?(kube-|etcd)|logs -l (component|tier)=|get pods -l component='
      text: k0s runs the control plane as its own child processes. Read its log on a controller.
      command: journalctl -u k0scontroller -b --no-pager | k8slog explain
    - of: '/etc/kubernetes/manifests|/var/lib/kubelet/(config\.yaml|kubeadm-flags)'
      text: k0s makes each component's flags from /etc/k0s/k0s.yaml and its own arguments. See what it passed.
      command: pgrep -a 'kube|etcd'
    - { of: 'etcdctl .*member list', command: k0s etcd member-list }
    - { of: '(^|[;&] )(kubeadm|etcdctl) |kubeadm-(config|certs)|/etc/kubernetes/(pki|kubelet)' }
  rewrite:
    'systemctl (restart|status|stop|show) (kubelet|containerd)( containerd| crio| docker| cri-docker)*': systemctl $1 'k0s*'
    '-u (kubelet|containerd)( -u (containerd|crio|docker|cri-docker))*': -u 'k0s*'
    '(?<=^|[;|&(] ?)crictl ': 'crictl --runtime-endpoint unix:///run/k0s/containerd.sock '
    '/etc/containerd/config\.toml': /etc/k0s/containerd.toml
    '/var/lib/(kubelet|containerd|etcd)(?!-)': /var/lib/k0s/$1
    '/etc/kubernetes/admin\.conf': /var/lib/k0s/pki/admin.conf

microk8s:
  clues: '\bmicrok8s|\bkubelite\b'
  words: [microk8s, kubelite]
  instead:
    - of: 'crictl (logs|ps).*--name .?kube-|logs -l (component|tier)=|-l k8s-app=kube-proxy|get pods -l component='
      text: MicroK8s runs the control plane and kube-proxy in one service. Read its log.
      command: journalctl -u snap.microk8s.daemon-kubelite -b --no-pager | k8slog explain
    - of: 'crictl .*--name etcd|etcdctl '
      text: MicroK8s keeps its data in dqlite. Read that log.
      command: journalctl -u snap.microk8s.daemon-k8s-dqlite -b --no-pager | k8slog explain
    - { of: kubeadm certs check-expiration, text: Look for expired certificates., command: microk8s refresh-certs --check }
    - of: kubeadm certs renew|kubeadm init phase certs
      text: Renew the certificate that is at fault, which restarts the services.
      risk: disruptive
      command: microk8s refresh-certs --cert server.crt
    - { of: kubeadm token create, command: microk8s add-node }
    - { of: 'restart daemonset kube-proxy', command: systemctl restart snap.microk8s.daemon-kubelite }
    - { of: '(^|[;&] )(kubeadm|crictl) |kubeadm-(config|certs)|(configmap|daemonset)[ /]kube-proxy' }
  rewrite:
    '(?<=systemctl \w+ |-u )kubelet\b': snap.microk8s.daemon-kubelite
    '(?<=systemctl \w+ |-u )containerd\b': snap.microk8s.daemon-containerd
    '(?<=^|[;|&] )(kubectl|ctr) ': 'microk8s $1 '
    '/var/lib/kubelet/(config\.yaml|kubeadm-flags\.env)( /var/lib/kubelet/kubeadm-flags\.env| /etc/(default|sysconfig)/kubelet)*': /var/snap/microk8s/current/args/kubelet
    '/etc/kubernetes/manifests/([\w*-]+)\.yaml': /var/snap/microk8s/current/args/$1
    '/etc/kubernetes/manifests': /var/snap/microk8s/current/args
    'containerd config dump': cat /var/snap/microk8s/current/args/containerd.toml
    '/etc/containerd/config\.toml': /var/snap/microk8s/current/args/containerd-template.toml
    '/etc/containerd': /var/snap/microk8s/current/args
    '/etc/cni/net\.d': /var/snap/microk8s/current/args/cni-network
    '/opt/cni/bin': /var/snap/microk8s/current/opt/cni/bin
    '/var/lib/(kubelet|containerd)(?!/pki)': /var/snap/microk8s/common/var/lib/$1
    '/etc/kubernetes/admin\.conf': /var/snap/microk8s/current/credentials/client.config
    '/etc/kubernetes/kubelet\.conf': /var/snap/microk8s/current/credentials/kubelet.config
    '/var/lib/kubelet/pki/kubelet(-client-current\.pem|\.crt)': /var/snap/microk8s/current/certs/kubelet.crt
    'pki/apiserver\.': pki/server.
    '/etc/kubernetes/pki': /var/snap/microk8s/current/certs

# It has no shell, no systemd and no package manager.
talos:
  clues: '\[talos\]|\btalosctl\b|\btalos\.dev/|siderolabs/(kubelet|installer|talos)|\btalos-[a-z0-9]|\bTalos \(v\d|-talos\b|\bmachined +Running'
  words: [talos, siderolabs, machined]
  instead:
    - { of: 'crictl .*--name etcd', command: talosctl -n NODE logs etcd | k8slog explain }
    - { of: 'journalctl .*(-u |UNIT=)(\{unit\|)?kubelet', command: talosctl -n NODE logs kubelet | k8slog explain }
    - { of: 'journalctl -u containerd', command: talosctl -n NODE logs cri | k8slog explain }
    - { of: '^crictl (ps|logs|pods)', command: talosctl -n NODE containers -k }
    - { of: 'dmesg|journalctl -[kb]', command: talosctl -n NODE dmesg | k8slog explain }
    - { of: 'etcdctl .*member list', command: talosctl -n NODE etcd members }
    - { of: 'etcdctl .*endpoint', command: talosctl -n NODE etcd status }
    - { of: 'etcdctl .*member remove', command: talosctl -n NODE etcd remove-member MEMBER_ID }
    - { of: 'etcdctl .* defrag', command: talosctl -n NODE etcd defrag }
    - { of: '^systemctl (daemon-reload && systemctl )?restart kubelet', command: talosctl -n NODE service kubelet restart }
    - { of: '^(ip |hostname)', command: talosctl -n NODE get links; talosctl -n NODE get addresses; talosctl -n NODE get routes }
    - { of: '^(?!kubectl).*(resolv\.conf|resolvectl)', command: talosctl -n NODE get resolvers }
    - { of: '^(?!kubectl).*(timedatectl(?! set)|date -u)', command: talosctl -n NODE time }
    - { of: '^(df|findmnt) ', command: talosctl -n NODE mounts }
    - { of: '^lsblk', command: talosctl -n NODE get disks }
    - { of: '^ss ', command: talosctl -n NODE netstat -l -p }
    - { of: 'lsmod|modinfo', command: talosctl -n NODE read /proc/modules }
    - { of: '^modprobe', text: "Add the module under machine.kernel.modules, with the system extension that holds it." }
    - { of: '^sysctl .*=', text: Set it under machine.sysctls in the machine configuration. }
    - { of: 'apt-get', text: "Talos has no packages. Add the system extension that holds it, such as iscsi-tools, to the node's image." }
    - { of: '^(?!kubectl|helm|talosctl|curl|skopeo|crane|nslookup|dig|nc |k8slog|istioctl|linkerd|flux|argocd|velero|cmctl)' }
  rewrite:
    '/etc/kubernetes/manifests[\w./-]*\w|/var/lib/kubelet/config\.yaml|/etc/containerd/config\.toml': the machine configuration

openshift:
  clues: '\bopenshift-(?!marketplace)[a-z]|\.openshift\.io/|\bkubenswrapper\b|\boc (get|describe|logs|adm|-n) |machine-config-daemon|\bopenshift-install\b|\d-mco-'
  words: [openshift, kubenswrapper, 'oc ', machine-config, -mco-]
  instead:
    - { of: 'journalctl .*-u (\{unit\|)?kubelet', command: 'oc adm node-logs {node} -u kubelet -u crio | k8slog explain' }
    - { of: 'journalctl -u containerd', command: 'oc adm node-logs {node} -u crio | k8slog explain' }
    - of: 'etcdctl .*(member list|endpoint)'
      command: oc -n openshift-etcd exec ETCD_POD -c etcdctl -- etcdctl endpoint status --cluster -w table
    - of: '/var/lib/kubelet/(config\.yaml|kubeadm-flags)|/etc/containerd|containerd config'
      text: The Machine Config Operator writes the node's settings, from these objects. See whether it has applied them.
      command: oc get machineconfigpools,kubeletconfigs,containerruntimeconfigs
    - of: '/etc/kubernetes/manifests|logs -l (component|tier)=|get pods -l component=|-l k8s-app=kube-proxy'
      text: Operators run this on OpenShift, and undo changes made by hand. See which is degraded, and why.
      command: oc get clusteroperators
    - of: kubeadm certs check-expiration
      text: OpenShift renews its certificates itself, but a node that was off for long waits for its request to be approved.
      command: oc get csr
    - { of: '(^|[;&] )(kubeadm|etcdctl|apt-get) |kubeadm-(config|certs)|/etc/kubernetes/pki' }
  rewrite:
    '-n kube-system (logs|get pods) -l k8s-app=kube-dns': -n openshift-dns $1 -l dns.operator.openshift.io/daemonset-dns=default
    'restart containerd': restart crio
    '/var/lib/containerd': /var/lib/containers
    '/etc/cni/net\.d': /etc/kubernetes/cni/net.d
    '/opt/cni/bin': /var/lib/cni/bin
    '/etc/kubernetes/kubelet\.conf': /var/lib/kubelet/kubeconfig

minikube:
  clues: '\bminikube\b'
  words: [minikube]
  instead:
    - { of: 'journalctl -u (\{unit\|)?(kubelet|containerd)|^crictl logs', command: minikube logs | k8slog explain }
    - of: kubeadm certs renew|kubeadm init phase
      text: Stop minikube and start it again, which sets its certificates and components up anew.
      risk: disruptive
    - { of: '^(kubeadm|etcdctl) ' }
  rewrite:
    '/etc/kubernetes/pki': /var/lib/minikube/certs
    '/var/lib/etcd(?!-)': /var/lib/minikube/etcd
    '^(crictl [^;|&]*|(?:grep|ls|cat) [^;|&]*/(?:etc/(?:kubernetes|cni)|var/lib/(?:kubelet|minikube))[^;|&]*)$': minikube ssh -- sudo $1

eks:
  clues: '-eks-[0-9a-f]{7}|\beks\.amazonaws\.com|\.amazonaws\.com/eks/|\beksctl\b|\baws eks |arn:aws:eks:|/etc/eks/|-eksbuild\.|\bnodeadm\b'
  words: [eks, nodeadm]
  instead:
    - of: &control-plane '/etc/kubernetes/(manifests|pki/(etcd|apiserver|sa))|etcdctl |crictl (logs|ps).*--name .?(kube-|etcd)|logs -l (component|tier)=|get pods -l component=|kubeadm certs check'
      text: AWS runs the control plane. See the cluster's health and who may reach its endpoint; its logs are in CloudWatch, once turned on.
      command: aws eks describe-cluster --name CLUSTER --query 'cluster.[health,resourcesVpcConfig,logging]'
    - of: &kubeadm '(^|[;&] )kubeadm |kubeadm-(config|certs)|/etc/kubernetes/admin\.conf'
  rewrite:
    '/var/lib/kubelet/config\.yaml': /etc/kubernetes/kubelet/*config.json
    '/var/lib/kubelet/kubeadm-flags\.env( /etc/(default|sysconfig)/kubelet)*': /etc/eks/kubelet/environment
    '/etc/kubernetes/kubelet\.conf': /var/lib/kubelet/kubeconfig
    'apt-get install open-iscsi': dnf install iscsi-initiator-utils

gke:
  clues: '-gke\.\d|\bgke-[a-z0-9-]+-[0-9a-f]{8}-[a-z0-9]{4}\b|cloud\.google\.com/gke-|\bgke\.io\b|gke-gcloud-auth|gcloud container |/home/kubernetes/'
  words: [gke, gcloud, /home/kubernetes]
  instead:
    - of: *control-plane
      text: Google runs the control plane. See whether it is being upgraded or repaired; its logs are in Cloud Logging, once turned on.
      command: gcloud container operations list
    - of: *kubeadm
  rewrite:
    '/var/lib/kubelet/config\.yaml': /home/kubernetes/kubelet-config.yaml
    ' /var/lib/kubelet/kubeadm-flags\.env': ''
    '/etc/kubernetes/kubelet\.conf': /var/lib/kubelet/kubeconfig
    '/opt/cni/bin': /home/kubernetes/bin
    'k8s-app=kube-proxy': component=kube-proxy

aks:
  clues: '\baks-[a-z0-9]+-\d{8}-(vmss|\d)|kubernetes\.azure\.com/|\.azmk8s\.io|\baz aks '
  words: [aks, azure, azmk8s]
  instead:
    - of: *control-plane
      text: Azure runs the control plane. See the cluster's state and who may reach it; its logs need a diagnostic setting.
      command: az aks show --resource-group GROUP --name CLUSTER --query '[provisioningState,powerState,apiServerAccessProfile]'
    - of: *kubeadm
  rewrite:
    '/var/lib/kubelet/(config\.yaml|kubeadm-flags\.env)( /var/lib/kubelet/kubeadm-flags\.env| /etc/(default|sysconfig)/kubelet)*': /etc/default/kubelet
    '/etc/kubernetes/kubelet\.conf': /var/lib/kubelet/kubeconfig
    'k8s-app=kube-proxy': component=kube-proxy
