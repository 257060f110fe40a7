import './snake';
import './rooms';
import './feast';
import './duel';
import './bird';
import './gauntlet';
import './feathers';
import './maze';
