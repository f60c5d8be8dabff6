/** The ways in which programs print a credential. `§` stands for it, and `¤` for the name of a password. */

const lines = (text: string): string[] =>
  text
    .trim()
    .split("\n")
    .map((form) => form.replaceAll("⏎", "\n"));

/** The structure alone says that it is a secret, so it may be a plain word. */
export const SURE_FORMS = lines(String.raw`
¤=§
level=error ¤=§ user=me
¤="§" user="me"
¤ = '§'
¤ = §
export ¤=§
Environment="¤=§"
env: [PATH=/bin ¤=§ HOME=/root]
--¤=§ --v=2
--¤ § --v=2
-D¤=§ -Xmx2g
--set db.¤=§,db.user=me
["--¤","§","--v"]
['--¤', '§']
Args:[--¤ § --v=2],
Command:[]string{"app", "--¤", "§"}
args:⏎- --¤⏎- §⏎- --v=2
command:⏎- mysql⏎- -u⏎- root⏎- -p§
  - redis-cli⏎  - -a⏎  - §⏎  - ping
    Args:⏎      --¤⏎      §⏎      --v=2
"args": [⏎  "--¤",⏎  "§"⏎]
app --¤ \⏎  § --v=2
{"user":"me","¤":"§"}
{ "¤" : "§" }
{'user': 'me', '¤': '§'}
{'¤': b'§'}
{ user: 'me', ¤: '§' }
{:¤=>"§", :user=>"me"}
[¤] => §
os.environ["¤"] = "§"
Config { ¤: Some("§"), user: None }
Config(user=me, ¤=§, port=1)
Settings(¤=SecretStr('§'))
{User:me ¤:§ Port:5432}
&Config{User:me,¤:§,Port:5432,}
main.Config{User:"me", ¤:"§"}
map[¤:§ user:me]
map[string]string{"¤":"§"}
 ¤: (string) (len=9) "§",
{"¤":{"value":"§"}}
{"¤":["§"]}
EnvVar{Name:¤,Value:§,ValueFrom:nil,},
Env:[{Name:¤ Value:§ ValueFrom:nil} {Name:B Value:c ValueFrom:nil}]
Env:[{¤ § nil} {B c nil}]
v1.EnvVar{Name:"¤", Value:"§", ValueFrom:(*v1.EnvVarSource)(nil)}
EnvVar(name=¤, value=§, valueFrom=null)
class V1EnvVar {⏎    name: ¤⏎    value: §⏎    valueFrom: null⏎}
{"name":"¤","value":"§"}
{"value":"§","name":"¤"}
{"key":"¤","type":"text","value":"§"}
{"ParameterKey":"¤","ParameterValue":"§"}
{'name': '¤', 'value': '§', 'value_from': None}
{name: ¤, value: §}
map[name:¤ value:§]
env:⏎- name: ¤⏎  value: §⏎- name: B
env:⏎- name: "¤"⏎  value: '§'
env:⏎- value: §⏎  name: ¤
env:⏎- name: ¤⏎  value: |-⏎    §⏎- name: B
{⏎  "name": "¤",⏎  "value": "§"⏎},
    Environment:⏎      ¤:   §⏎      B:  c
db:⏎  ¤: §⏎  user: me
db:⏎  ¤: >-⏎    first⏎    §⏎  user: me
<¤>§</¤>
<wsse:¤ Type="text">§</wsse:¤>
<¤><![CDATA[§]]></¤>
<user name="me" ¤="§"/>
<property name="¤" value="§"/>
<property><name>¤</name><value>§</value></property>
<add key="¤" value="§" />
ENV ¤ §
Server=db;Uid=sa;Pwd=§;Encrypt=yes
Server=db; User Id=sa; Password=§
Driver={SQL};PWD={§};UID=sa
AccountName=a;AccountKey=§;EndpointSuffix=core.test
Endpoint=sb://a.test/;SharedAccessKeyName=root;SharedAccessKey=§
host=db user=me password=§ dbname=shop
jdbc:mysql://db/shop?user=me&password=§&ssl=true
jdbc:oracle:thin:scott/§@db:1521:x
postgres://app:§@db:5432/x
redis://:§@cache:6379/0
mongodb+srv://app:§@a.test,b.test/x
https://me@corp.test:§@proxy:3128
app:§@tcp(mysql:3306)/shop
dial app:§@db:5432 failed
GET /v1?access_token=§&page=2 HTTP/1.1
Authorization: Bearer §
Proxy-Authorization: Basic §
map[Accept:[*/*] Authorization:[Bearer §]]
http.Header{"X-Api-Key":[]string{"§"}}
map[X-Vault-Token:[§] Accept:[*/*]]
curl -H "PRIVATE-TOKEN: §" https://a.test
curl -H 'Authorization: token §' https://a.test
> X-Auth-Token: §
Authorization: Digest username="me", response="§"
Cookie: theme=dark; sid=§
Set-Cookie: id=§; Path=/; HttpOnly
{"cookie":"a=b; c=§"}
curl -u deploy:§ https://a.test
etcdctl --user=root:§ get /
mysql -u root -p§ shop
sshpass -p § ssh me@a.test
docker login -u me -p § a.test
redis-cli -h cache -a § ping
["redis-cli","-a","§","ping"]
ldapsearch -D cn=admin -w § -b dc=a
sqlcmd -U sa -P '§'
htpasswd -nb me §
openssl rsa -passin pass:§ -in a.key
keytool -storepass § -list
echo § | docker login --password-stdin
echo -n '§' | base64
kubectl create secret generic db --from-literal=url=§
requirepass §
machine a.test login me password §
CREATE USER me IDENTIFIED BY '§';
ALTER USER me WITH ENCRYPTED PASSWORD '§';
SET PASSWORD FOR 'me'@'%' = '§';
setPassword("§")
{"auths":{"a.test":{"username":"me","password":"§"}}}
//registry.test/:_authToken=§
apiVersion: v1⏎data:⏎  a: b⏎  url: §⏎kind: Secret
kind: Secret⏎metadata:⏎  name: db⏎data:⏎  url: "§"
stringData:⏎  app.conf: |⏎    first⏎⏎    §⏎type: Opaque
{⏎  "data": {⏎    "a": "b",⏎    "url": "§"⏎  },⏎  "kind": "Secret"⏎}
{"apiVersion":"v1","data":{"a":"b","url":"§"},"kind":"Secret"}
{"kind":"Secret","metadata":{"name":"db"},"stringData":{"a":"","url":"§"}}
{'data': {'url': '§'}, 'kind': 'Secret'}
&{map[apiVersion:v1 data:map[a:b url:§] kind:Secret]}
map[string]interface {}{"data":map[string]interface {}{"url":"§"}, "kind":"Secret"}
&Secret{Type:Opaque,StringData:map[string]string{url: §,},}
$ kubectl get secret db -o jsonpath='{.data.url}' | base64 -d⏎§
-----BEGIN PRIVATE KEY-----⏎§⏎-----END PRIVATE KEY-----
-----BEGIN OPENSSH PRIVATE KEY----- § -----END OPENSSH PRIVATE KEY-----
§⏎-----END EC PRIVATE KEY-----
  ¤   : §
"¤" "§"
{¤,<<"§">>}
¤\x22:\x22§\x22
¤&#x3D;§
¤=“§”
¤:⏎  value: §
{"¤":["first","§"]}
setenv ¤ §
{"user":"me","pass":"§"}
BasicAuth("me", "§")
{"kty":"RSA","d":"§"}
db:5432:shop:app:§
sentinel auth-pass main §
mc alias set m http://store:9000 admin §
iscsiadm -o update -n node.session.auth.password -v §
snmpwalk -v2c -c § host
ssh-keygen -N § -f a
ConvertTo-SecureString "§" -AsPlainText
Secret "db" is invalid: data[url]: Invalid value: "§": too long
applying patch {"data":{"url":"§"}} to "/v1, Resource=secrets"
$ kubectl get secret db -o json | jq .data⏎{⏎  "url": "§"⏎}
$ kubeadm token create⏎§
`);

/** The same words could come before the name of an object, or more words, so the value has to look made up. */
export const LIKELY_FORMS = lines(`
{"secret":"§"}
secret=§
key: §
credentials: §
pass=§
bad token: §
cannot log in with ¤: § was refused
using ¤ § for user me
the ¤ is §
invalid API key "§"
generated password for user admin: §
| ¤ | § |
('¤', '§')
Bearer §
AUTH §
credentials admin:§
admin:§@db
DB_PASSWORD_PROD=§
https://a.test/cb?code=§&x=1
postgres://app:§...
¤:⏎  §
password=§ refused: cannot parse "§"
$ cat /run/token⏎§
¤:⏎  - Zz81Qk0x⏎  - §
https://§@git.test/a
login failed for admin/§
Unseal Key 1: §
a temporary ¤ is generated for root@localhost: §
EnvVar{Name:UNTELLING,Value:§,ValueFrom:nil,}
`);

export const PASSWORD_NAMES = ["password", "DB_PASSWORD", "adminPassword", "db.passwd", "MYSQL_PWD", "key-passphrase"];
export const TOKEN_NAMES = ["API_KEY", "client_secret", "accessToken", "aws_secret_access_key", "SECRET_KEY_BASE"];

export function filled(form: string, name: string, secret: string): string {
  return form.replaceAll("¤", name).replaceAll("§", () => secret);
}
